package dev.gatun.read.types;

import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.Named;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What is known about naming types, from the whole translation unit.
 *
 * @param byUsr types that were read before, and unnamed ones that a field or a typedef has given a name
 * @param typedefNames the typedef that names a C struct, union or enum
 * @param hiding the qualified names of functions and variables, each of which hides a tag of that name
 * @param guesses the typedef that most likely stood for a 64-bit type whose spelling is lost
 */
public record NameTable(
        Map<String, Named> byUsr, Map<Named, String> typedefNames, Set<String> hiding, Map<TypeKind, Builtin> guesses) {
    public NameTable() {
        this(new HashMap<>(), new HashMap<>(), new HashSet<>(), new EnumMap<>(TypeKind.class));
    }
}

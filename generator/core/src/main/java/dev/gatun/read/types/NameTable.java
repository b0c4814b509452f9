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
 * What is known about the names of types, from the whole translation unit.
 *
 * @param byUsr types that were read before, and unnamed ones that a field or a typedef has given a name. A USR is
 *     clang's unique id for a declaration
 * @param typedefNames the typedef that names a C struct, union or enum
 * @param hiding the qualified names of functions and variables. Each hides a struct, union or enum of that name
 * @param guesses for each 64-bit type, the typedef to assume when no hint says how it was written
 */
public record NameTable(
        Map<String, Named> byUsr, Map<Named, String> typedefNames, Set<String> hiding, Map<TypeKind, Builtin> guesses) {
    public NameTable() {
        this(new HashMap<>(), new HashMap<>(), new HashSet<>(), new EnumMap<>(TypeKind.class));
    }
}

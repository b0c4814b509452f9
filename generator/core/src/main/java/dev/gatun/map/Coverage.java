package dev.gatun.map;

import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.map.overloads.SignatureClashes;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How much of what the headers declare Java can call.
 *
 * @param declared the number of public functions that are no templates
 * @param bound for each of those that is bound, the C++ name of what Java calls: it, or its twin in constness or in
 *     the kind of a reference
 */
public record Coverage(int declared, List<String> bound) {
    static Coverage of(Declarations declarations, Collection<Function> called) {
        Map<String, String> callers = new HashMap<>();
        called.forEach(function -> callers.putIfAbsent(SignatureClashes.identity(function), function.display()));
        Map<String, String> bound = new HashMap<>();
        Stream.concat(Stream.of(declarations.globals()), declarations.members().values().stream())
                .flatMap(members -> members.functions().stream())
                .filter(function -> declarations.publicFunctions().contains(function.id()))
                .forEach(function ->
                        bound.computeIfAbsent(function.id(), _ -> callers.get(SignatureClashes.identity(function))));
        // C++ cannot call a function either once a macro has given its name to another.
        Set<String> macros =
                declarations.renames().values().stream().flatMap(List::stream).collect(Collectors.toSet());
        Set<String> declared = new HashSet<>(declarations.publicFunctions());
        declarations.globals().functions().stream()
                .filter(function -> macros.contains(function.name().simple()))
                .forEach(function -> declared.remove(function.id()));
        return new Coverage(declared.size(), List.copyOf(bound.values()));
    }

    /** Returns how many are left when those of the C++ names {@code unavailable} are taken away. */
    public long callable(Set<String> unavailable) {
        return bound.stream().filter(cppName -> !unavailable.contains(cppName)).count();
    }
}

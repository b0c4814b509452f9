package dev.gatun.rewrite.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A Java type of Gatun's, with what it declares itself.
 *
 * @param name without the package, such as {@code DTrees.Node}
 * @param artifact the preset that has it
 * @param fields the type of each field and constant
 * @param shadowed the methods of {@code Pointer} that stand in for a C++ member here
 */
public record ApiType(
        String packageName,
        String name,
        Kind kind,
        String cppName,
        String artifact,
        Set<String> supertypes,
        Map<String, Set<Overload>> methods,
        Map<String, String> fields,
        Set<String> shadowed) {
    /** A global class holds the free functions and the constants. */
    public enum Kind {
        CLASS,
        ENUM,
        CALLBACK,
        GLOBAL
    }

    /** A type with no members yet. */
    public static ApiType empty(String packageName, String name, Kind kind, String cppName, String artifact) {
        return new ApiType(
                packageName,
                name,
                kind,
                cppName,
                artifact,
                new LinkedHashSet<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashSet<>());
    }

    public void add(Overload overload) {
        methods.computeIfAbsent(overload.name(), key -> new LinkedHashSet<>()).add(overload);
    }

    public String qualifiedName() {
        return packageName + "." + name;
    }

    /** The lines of the index, which {@link #parse} reads. */
    public List<String> print() {
        List<String> lines = new ArrayList<>();
        lines.add(String.join("\t", "type", packageName, name, kind.name(), cppName, artifact));
        supertypes.forEach(supertype -> lines.add("supertype\t" + supertype));
        shadowed.forEach(method -> lines.add("shadowed\t" + method));
        fields.forEach((field, type) -> lines.add("field\t" + field + "\t" + type));
        methods.values().forEach(overloads -> overloads.forEach(overload -> lines.add(overload.print())));
        return lines;
    }

    static List<ApiType> parse(List<String> lines) {
        List<ApiType> types = new ArrayList<>();
        for (String line : lines) {
            List<String> words = List.of(line.split("\t", -1));
            if (words.get(0).equals("type")) {
                types.add(empty(words.get(1), words.get(2), Kind.valueOf(words.get(3)), words.get(4), words.get(5)));
                continue;
            }
            ApiType type = types.get(types.size() - 1);
            switch (words.get(0)) {
                case "supertype" -> type.supertypes.add(words.get(1));
                case "shadowed" -> type.shadowed.add(words.get(1));
                case "field" -> type.fields.put(words.get(1), words.get(2));
                case "method" -> type.add(Overload.parse(words));
                default -> throw new IllegalArgumentException("not a line of the index: " + line);
            }
        }
        return types;
    }
}

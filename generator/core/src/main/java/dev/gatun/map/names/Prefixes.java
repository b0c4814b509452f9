package dev.gatun.map.names;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Variable;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a library's names start with.
 *
 * @param all each in small letters, with underscores between its words
 */
public record Prefixes(List<String> all) {
    private static final double USUAL = 0.6;
    private static final double NEARLY_ALL = 0.9;

    /** Finds those of the functions, and the spellings of them that the types and constants have. */
    static Prefixes infer(Declarations declarations) {
        List<List<String>> functions = wordsOf(declarations.globals().functions().stream()
                .filter(each -> each.kind() == Function.Kind.FREE)
                .map(Function::name));
        List<List<String>> types = wordsOf(Stream.concat(
                        declarations.classes().values().stream()
                                .filter(each -> declarations.isOwn(each.origin()))
                                .map(CppClass::type),
                        declarations.enums().values().stream()
                                .filter(Enumeration::inScope)
                                .map(Enumeration::type))
                .map(type -> new Name(
                        type.name().namespaces(),
                        type.name().outer(),
                        declarations.tagNames().getOrDefault(type, type.name().simple()))));
        List<List<String>> constants =
                wordsOf(declarations.globals().variables().stream().map(Variable::name));
        List<List<String>> main = functions.size() >= 2
                ? functions
                : Stream.concat(functions.stream(), types.stream()).toList();
        Optional<String> first = shared(main, 0, USUAL)
                .filter(word -> Intent.of(word).verb().isEmpty()
                        || types.stream().anyMatch(type -> type.getFirst().equals(word)))
                .filter(_ -> !functions.isEmpty() || types.size() >= 3);
        if (first.isEmpty()) {
            return new Prefixes(List.of());
        }
        // In my_lib_open the second word is the library's too, unless it is a type's.
        Optional<String> second = shared(main, 1, NEARLY_ALL)
                .filter(word -> types.size() >= 2
                        && types.stream()
                                .allMatch(type -> type.size() > 2
                                        && type.get(1).equals(word)
                                        && !type.get(2).equals("t")));
        return new Prefixes(Stream.of(
                        second.map(word -> first.get() + "_" + word),
                        first,
                        shared(types, 0, USUAL),
                        shared(constants, 0, USUAL / 2))
                .flatMap(Optional::stream)
                .filter(other -> other.startsWith(first.get()) || first.get().startsWith(other))
                .distinct()
                .toList());
    }

    private static List<List<String>> wordsOf(Stream<Name> names) {
        return names.filter(name -> name.namespaces().isEmpty() && name.outer() == null)
                .map(Name::simple)
                .distinct()
                .map(Intent::wordsOf)
                .filter(words -> !words.isEmpty())
                .toList();
    }

    private static Optional<String> shared(List<List<String>> names, int index, double share) {
        return names.stream()
                .filter(words -> words.size() > index)
                .collect(Collectors.groupingBy(words -> words.get(index), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(word -> word.getValue() >= Math.max(Math.min(2, names.size()), share * names.size()))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** Returns the words of a name that follow its prefix, as it writes them. There may be none. */
    public List<String> after(String name) {
        List<String> words = Intent.partsOf(name);
        List<String> lowered = Intent.wordsOf(name);
        for (String prefix : all.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList()) {
            List<String> start = List.of(prefix.split("_", -1));
            if (Collections.indexOfSubList(lowered, start) == 0) {
                return words.subList(start.size(), words.size());
            }
            // As in GLuint.
            if (prefix.length() > 1
                    && name.startsWith(prefix.toUpperCase(Locale.ROOT))
                    && name.substring(prefix.length()).matches("[a-z]{3}.*")) {
                return Intent.partsOf(name.substring(prefix.length()));
            }
        }
        return words;
    }

    /** Likewise, but keeps the prefix where the rest would be no name. */
    public List<String> without(String name) {
        List<String> rest = after(name);
        return Casing.canStart(rest) ? rest : Intent.partsOf(name);
    }
}

package dev.gatun.cpp;

import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks up what the user said of a name, and remembers what was never looked up. */
public final class Directives {
    private final List<Directive> all;
    private final Map<String, List<Directive>> byName;
    private final Set<Directive> used = new HashSet<>();
    private final Map<Directive, Set<String>> parametersSeen = new LinkedHashMap<>();

    public Directives(List<Directive> all) {
        this.all = all;
        byName = all.stream().collect(Collectors.groupingBy(directive -> normal(directive.cppName())));
    }

    /** Returns every directive of a kind, for a caller that applies them all or fails. */
    public List<Directive> all(Directive.Kind kind) {
        List<Directive> found = all.stream().filter(d -> d.kind() == kind).toList();
        used.addAll(found);
        return found;
    }

    public List<Directive> about(Directive.Kind kind, Name name) {
        return find(kind, name, name.display());
    }

    public List<Directive> about(Directive.Kind kind, Named type) {
        return find(kind, type.name(), type.display());
    }

    public List<Directive> about(Directive.Kind kind, Function function) {
        if (byName.isEmpty()) {
            return List.of();
        }
        String name = function.name().display();
        return find(
                kind,
                function.name(),
                function.display(),
                name,
                name + "<" + CppType.display(function.undeduced()) + ">");
    }

    public boolean say(Directive.Kind kind, Name name) {
        return !about(kind, name).isEmpty();
    }

    public boolean say(Directive.Kind kind, Named type) {
        return !about(kind, type).isEmpty();
    }

    public boolean say(Directive.Kind kind, Function function) {
        return !about(kind, function).isEmpty();
    }

    /** Returns the function's parameters that directives of a kind name; one that names none means all. */
    public List<String> parametersNamed(Directive.Kind kind, Function function) {
        List<String> declared =
                function.parameters().stream().map(Function.Parameter::name).toList();
        List<String> named = new ArrayList<>();
        for (Directive directive : about(kind, function)) {
            parametersSeen.computeIfAbsent(directive, _ -> new HashSet<>()).addAll(declared);
            declared.stream()
                    .filter(name ->
                            directive.values().isEmpty() || directive.values().contains(name))
                    .forEach(named::add);
        }
        return named;
    }

    /** Describes each parameter that a directive names, and that no overload of its function has. */
    public List<String> unmatchedParameters() {
        return parametersSeen.entrySet().stream()
                .flatMap(seen -> seen.getKey().values().stream()
                        .filter(name -> !seen.getValue().contains(name))
                        .map(name -> seen.getKey().cppName() + " has no parameter named " + name))
                .toList();
    }

    public List<Directive> unmatched() {
        return all.stream().filter(directive -> !used.contains(directive)).toList();
    }

    private List<Directive> find(Directive.Kind kind, Name name, String... spellings) {
        if (byName.isEmpty()) {
            return List.of();
        }
        List<String> names = new ArrayList<>(List.of(spellings));
        names.add(name.generic());
        for (int depth = 1;
                kind == Directive.Kind.SKIP && depth <= name.namespaces().size();
                depth++) {
            names.add(String.join("::", name.namespaces().subList(0, depth)));
        }
        List<Directive> found = names.stream()
                .flatMap(each -> byName.getOrDefault(normal(each), List.of()).stream())
                .filter(directive -> directive.kind() == kind)
                .distinct()
                .toList();
        used.addAll(found);
        return found;
    }

    /** Returns whether two qualified names differ only in how they are written. */
    public static boolean isSameName(String one, String other) {
        return normal(one).equals(normal(other));
    }

    private static String normal(String name) {
        return name.replace(" ", "").replaceFirst("^::", "").replaceAll("std::(?=\\w+_t\\b)", "");
    }
}

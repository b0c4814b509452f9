package dev.gatun.cpp;

import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks up what the user said of a name, and remembers what was never looked up. */
public final class Directives {
    private final List<Directive> all;
    private final Map<String, List<Directive>> byName;
    private final Set<Directive> used = new HashSet<>();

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
        return find(kind, name.display(), name.generic());
    }

    public List<Directive> about(Directive.Kind kind, Named type) {
        return find(kind, type.display(), type.name().generic());
    }

    public List<Directive> about(Directive.Kind kind, Function function) {
        return byName.isEmpty()
                ? List.of()
                : find(
                        kind,
                        function.display(),
                        function.name().display(),
                        function.name().generic());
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

    public List<Directive> unmatched() {
        return all.stream().filter(directive -> !used.contains(directive)).toList();
    }

    private List<Directive> find(Directive.Kind kind, String... names) {
        List<Directive> found = new ArrayList<>();
        for (int i = 0; i < names.length && !byName.isEmpty(); i++) {
            for (Directive directive : byName.getOrDefault(normal(names[i]), List.of())) {
                if (directive.kind() == kind && !found.contains(directive)) {
                    found.add(directive);
                }
            }
        }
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

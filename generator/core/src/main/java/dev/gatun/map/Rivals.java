package dev.gatun.map;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Unbound;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names the exact overloads of one class that collapse to one Java signature. */
record Rivals(Report report) {
    /**
     * Returns the name for each that stays, from the one with the best claim. A constructor's is empty or {@code
     * create}.
     */
    Map<Candidate, String> name(List<Candidate> rivals) {
        Map<Candidate, String> names = new LinkedHashMap<>();
        Map<List<String>, List<Candidate>> byNamespace = new LinkedHashMap<>();
        rivals.forEach(rival -> byNamespace
                .computeIfAbsent(rival.callable().namespaces, key -> new ArrayList<>())
                .add(rival));
        String name = rivals.getFirst().method().name();
        Map<String, String> prefixed = new NameContest(taken -> false, false)
                .decide(byNamespace.keySet().stream()
                        .map(path -> new NameContest.Entrant(
                                path.toString(),
                                NameContest.withPrefixes(name, path, n -> JavaNames.variable(n + "_")),
                                path.size()))
                        .toList());
        byNamespace.forEach((path, group) -> {
            List<Candidate> distinct = new ArrayList<>(withoutTwins(group));
            distinct.sort(Comparator.comparingInt(Rivals::awkwardness));
            String kept = prefixed.getOrDefault(path.toString(), name);
            for (Candidate rival : distinct) {
                names.put(
                        rival,
                        names.containsKey(distinct.getFirst()) ? suffixed(kept, rival, distinct.getFirst()) : kept);
            }
        });
        return names;
    }

    /** Returns the name that a rival takes because {@code winner} has its signature. */
    static String suffixed(String name, Candidate rival, Candidate winner) {
        List<Function.Parameter> own = distinguishing(rival);
        List<Function.Parameter> other = distinguishing(winner);
        String suffix = Suffixes.join(IntStream.range(0, own.size())
                .filter(i -> i >= other.size()
                        || !essence(own.get(i).type())
                                .equals(essence(other.get(i).type())))
                .mapToObj(i -> Suffixes.ofParameter(own.get(i))));
        return JavaNames.variable(
                (name.isEmpty() ? "create" : name) + (suffix.isEmpty() && isOperator(rival) ? "_operator" : suffix));
    }

    private static boolean isOperator(Candidate candidate) {
        Function function = candidate.callable().function;
        return function != null && !Operators.symbol(function.name().simple()).isEmpty();
    }

    /** Of overloads that differ only in const or in the kind of a reference, Java needs one. */
    private List<Candidate> withoutTwins(List<Candidate> group) {
        Map<String, Candidate> kept = new LinkedHashMap<>();
        for (Candidate candidate : group) {
            kept.merge(identity(candidate), candidate, (first, second) -> {
                boolean better = restrictions(second) < restrictions(first);
                Candidate loser = better ? first : second;
                if (takesRvalue(loser)) {
                    report.add(loser.callable(), Unbound.Reason.TWIN, (better ? second : first).callable().display);
                }
                return better ? second : first;
            });
        }
        return List.copyOf(kept.values());
    }

    /** Returns what makes two overloads the same function to a Java caller, in a base class too. */
    static String identity(Candidate candidate) {
        Function function = candidate.callable().function;
        String name = function == null
                ? candidate.callable().name
                : function.name().simple() + CppType.spell(function.undeduced());
        return name
                + distinguishing(candidate).stream()
                        .map(parameter -> essence(parameter.type()))
                        .collect(Collectors.joining(",", "(", ")"));
    }

    static String identity(Function function) {
        return function.name().spelling()
                + function.parameterTypes().stream().map(Rivals::essence).toList();
    }

    private static String essence(CppType type) {
        return type.bare() instanceof CppType.Pointer(CppType target)
                ? target.unqualified().spelling() + "*"
                : type.bare().spelling();
    }

    private static List<Function.Parameter> distinguishing(Candidate candidate) {
        Function function = candidate.callable().function;
        return function != null && function.kind() == Function.Kind.CONVERSION
                ? List.of(new Function.Parameter(
                        "", function.result(), function.result().display()))
                : candidate
                        .callable()
                        .parameters
                        .subList(0, candidate.method().parameters().size());
    }

    private static int restrictions(Candidate candidate) {
        long constants = distinguishing(candidate).stream()
                .filter(parameter -> parameter.type() instanceof CppType.Reference(CppType.Const target, boolean rvalue)
                        || parameter.type() instanceof CppType.Pointer(CppType.Const pointee))
                .count();
        return (takesRvalue(candidate) ? 1000 : 0)
                + (candidate.method().overriding() == null ? 100 : 0)
                + (candidate.callable().is(Function.Trait.CONST) ? 1 : 0)
                + (int) constants;
    }

    private static boolean takesRvalue(Candidate candidate) {
        return distinguishing(candidate).stream()
                .anyMatch(parameter -> parameter.type() instanceof CppType.Reference r && r.rvalue());
    }

    /** A named function comes before an operator, an integer before a plain enum, and signed before unsigned. */
    private static int awkwardness(Candidate candidate) {
        return (isOperator(candidate) ? 10_000 : 0)
                + distinguishing(candidate).stream()
                        .map(parameter -> parameter.type().bare() instanceof CppType.Pointer(CppType target)
                                ? target
                                : parameter.type())
                        .mapToInt(type -> switch (type.bare()) {
                            case Named named when named.kind() == Named.Kind.ENUM -> 100;
                            case Builtin builtin when builtin.isInteger() && builtin.isUnsigned() -> 1;
                            case Builtin builtin when builtin == Builtin.LONG_DOUBLE -> 1;
                            default -> 0;
                        })
                        .sum();
    }
}

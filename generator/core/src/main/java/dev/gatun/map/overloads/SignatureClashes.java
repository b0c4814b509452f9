package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Unbound;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.names.NameContest;
import dev.gatun.map.names.Suffixes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names the exact overloads of one class that collapse to one Java signature. */
public record SignatureClashes(Report report) {
    /**
     * Returns the name for each that stays, from the one with the best claim. A constructor's is empty or {@code
     * create}. Those that are {@code held} have their names already, so they are left out, and the others yield to them.
     */
    Map<Candidate, String> name(List<Candidate> rivals, Map<Candidate, String> held) {
        Map<Candidate, String> names = new LinkedHashMap<>();
        Map<List<String>, List<Candidate>> byNamespace = new LinkedHashMap<>();
        Map<String, List<String>> heldByNamespace = new HashMap<>();
        for (Candidate rival : rivals) {
            List<String> path = rival.callable().namespaces();
            byNamespace.computeIfAbsent(path, key -> new ArrayList<>()).add(rival);
            if (held.containsKey(rival)) {
                heldByNamespace
                        .computeIfAbsent(path.toString(), key -> new ArrayList<>())
                        .add(held.get(rival));
            }
        }
        String name = rivals.getFirst().method().name();
        Map<String, String> prefixed = new NameContest(taken -> false, false)
                .decide(
                        byNamespace.keySet().stream()
                                .map(path -> new NameContest.Entrant(
                                        path.toString(),
                                        NameContest.withPrefixes(name, path, n -> JavaNames.variable(n + "_")),
                                        path.size()))
                                .toList(),
                        path -> heldByNamespace.getOrDefault(path.key(), List.of()));
        byNamespace.forEach((path, group) -> {
            List<Candidate> distinct = new ArrayList<>(withoutTwins(group, held::containsKey));
            String kept = prefixed.getOrDefault(path.toString(), name);
            distinct.sort(Comparator.comparing((Candidate rival) -> !kept.equals(held.get(rival)))
                    .thenComparing(held::containsKey)
                    .thenComparingInt(SignatureClashes::awkwardness));
            for (Candidate rival : distinct) {
                if (!held.containsKey(rival)) {
                    names.put(
                            rival,
                            rival.equals(distinct.getFirst()) ? kept : suffixed(kept, rival, distinct.getFirst()));
                }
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
        Function function = candidate.callable().function();
        return function != null && !function.operatorSymbol().isEmpty();
    }

    /** Of overloads that differ only in const or in the kind of a reference, Java needs one. */
    private List<Candidate> withoutTwins(List<Candidate> group, Predicate<Candidate> held) {
        Map<String, Candidate> kept = new LinkedHashMap<>();
        for (Candidate candidate : group) {
            kept.merge(identity(candidate), candidate, (first, second) -> {
                boolean better = held.test(first) != held.test(second)
                        ? held.test(second)
                        : restrictions(second) < restrictions(first);
                Candidate loser = better ? first : second;
                if (takesRvalue(loser)) {
                    report.add(
                            loser.callable(),
                            Unbound.Reason.TWIN,
                            (better ? second : first).callable().display());
                }
                return better ? second : first;
            });
        }
        return List.copyOf(kept.values());
    }

    /** Returns what makes two overloads the same function to a Java caller, in a base class too. */
    static String identity(Candidate candidate) {
        return identity(candidate.callable(), distinguishing(candidate));
    }

    /** Likewise for two functions, with all their parameters. */
    static String identity(Callable callable) {
        return identity(callable, callable.parameters(callable.inputs().size()));
    }

    private static String identity(Callable callable, List<Function.Parameter> parameters) {
        Function function = callable.function();
        String name =
                function == null ? callable.name() : function.name().simple() + CppType.spell(function.undeduced());
        return name
                + parameters.stream()
                        .map(parameter -> essence(parameter.type()))
                        .collect(Collectors.joining(",", "(", ")"));
    }

    public static String identity(Function function) {
        return function.name().spelling()
                + function.parameterTypes().stream()
                        .map(SignatureClashes::essence)
                        .toList();
    }

    private static String essence(CppType type) {
        return type.bare() instanceof CppType.Pointer(CppType target)
                ? target.unqualified().spelling() + "*"
                : type.bare().spelling();
    }

    private static List<Function.Parameter> distinguishing(Candidate candidate) {
        Function function = candidate.callable().function();
        return function != null && function.kind() == Function.Kind.CONVERSION
                ? List.of(new Function.Parameter(
                        "", function.result(), function.result().display()))
                : candidate
                        .callable()
                        .parameters(candidate.method().parameters().size());
    }

    /** Returns whether a twin must take a candidate's place, because the peer has to override that twin. */
    static boolean yieldsToOverride(Candidate candidate, List<Candidate> rivals) {
        return candidate.method().overriding() == null
                && rivals.stream()
                        .anyMatch(rival -> rival.method().overriding() != null
                                && restrictions(rival) < restrictions(candidate)
                                && identity(rival).equals(identity(candidate)));
    }

    /** Of twins, Java gets the one with the fewest. */
    static int restrictions(Candidate candidate) {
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

    /** A named function comes before an operator, an integer before a plain enum, and signed before unsigned. A string literal is a {@code const char*}. */
    private static int awkwardness(Candidate candidate) {
        return (isOperator(candidate) ? 10_000 : 0)
                + distinguishing(candidate).stream()
                        .map(parameter -> parameter.type().bare() instanceof CppType.Pointer(CppType target)
                                ? target
                                : parameter.type())
                        .mapToInt(type -> switch (type.bare()) {
                            case Named named when named.kind() == Named.Kind.ENUM -> 100;
                            case Builtin builtin when builtin.isInteger() && builtin.isUnsigned() -> 1;
                            case Builtin builtin when builtin.isOtherReal() -> 1;
                            case Named named
                            when StandardTypes.isString(named) || StandardTypes.isStringView(named) -> 1;
                            default -> 0;
                        })
                        .sum();
    }
}

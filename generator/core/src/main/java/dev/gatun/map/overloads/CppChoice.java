package dev.gatun.map.overloads;

import dev.gatun.cpp.Function;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.overloads.CppRanking.Match;
import dev.gatun.map.types.Types;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guesses which of some functions C++ would call with arguments from Java. */
final class CppChoice {
    /**
     * A function of C++.
     *
     * @param sample one of its overloads
     * @param forms all that each parameter has in any overload, from its plainest
     */
    record Rival(Candidate sample, List<Set<Crossing>> forms) {
        List<JavaType> plainest() {
            return forms.stream()
                    .map(each -> each.iterator().next().javaType().erased())
                    .toList();
        }
    }

    /** A call, and what C++ makes of it. */
    record Detour(List<JavaType> arguments, Rival rival, List<Match> matches) {
        Callable callable() {
            return rival.sample().callable();
        }

        List<Crossing> forms() {
            return matches.stream().map(Match::form).toList();
        }
    }

    private record Place(boolean unsignedToo, int index, JavaType argument) {}

    /** The second settles what the first leaves ambiguous. */
    private final List<CppRanking> rankings;

    private final List<Rival> rivals;

    /** The match for each rival in turn. */
    private final Map<Place, List<Optional<Match>>> matches = new HashMap<>();

    CppChoice(Types types, JavaArguments java, List<Rival> rivals) {
        rankings = List.of(new CppRanking(types, java, false), new CppRanking(types, java, true));
        this.rivals = rivals;
    }

    /** Returns the forms that the functions have at each position. */
    List<Set<Crossing>> forms() {
        return IntStream.range(0, rivals.getFirst().forms().size())
                .mapToObj(i -> rivals.stream()
                        .flatMap(rival -> rival.forms().get(i).stream())
                        .collect(Collectors.toSet()))
                .toList();
    }

    /** Returns nothing if C++ would reject the call. It is given the function that Java chooses and its forms, if any. */
    Optional<Detour> of(List<JavaType> arguments, Optional<Callable> inJava, Optional<List<Crossing>> formsInJava) {
        return rankings.stream()
                .map(ranking -> viable(ranking, arguments).stream()
                        .filter(each -> inJava.stream().allMatch(chosen -> haveOneName(chosen, each.callable())))
                        .toList())
                .flatMap(viable -> best(viable).or(() -> bestAsSpelled(viable, formsInJava)).stream())
                .findFirst();
    }

    /** C++ writes an object or its address, and chooses among the functions that take that. Java's own choice is tried first. */
    private static Optional<Detour> bestAsSpelled(List<Detour> viable, Optional<List<Crossing>> inJava) {
        return Stream.concat(inJava.stream(), viable.stream().map(Detour::forms))
                .map(CppChoice::byAddress)
                .distinct()
                .flatMap(spelling ->
                        best(viable.stream()
                                        .filter(each -> byAddress(each.forms()).equals(spelling))
                                        .toList())
                                .stream())
                .findFirst();
    }

    private static List<Boolean> byAddress(List<Crossing> forms) {
        return forms.stream()
                .map(form -> form instanceof Buffer || (form instanceof Instance object && object.isNullable()))
                .toList();
    }

    private List<Detour> viable(CppRanking ranking, List<JavaType> arguments) {
        List<List<Optional<Match>>> byPosition = IntStream.range(0, arguments.size())
                .mapToObj(i -> matchesAt(ranking, i, arguments.get(i)))
                .toList();
        return IntStream.range(0, rivals.size())
                .filter(rival ->
                        byPosition.stream().allMatch(each -> each.get(rival).isPresent()))
                .mapToObj(rival -> new Detour(
                        arguments,
                        rivals.get(rival),
                        byPosition.stream()
                                .map(each -> each.get(rival).orElseThrow())
                                .toList()))
                .toList();
    }

    private static Optional<Detour> best(List<Detour> viable) {
        return viable.stream()
                .filter(one ->
                        viable.stream().filter(other -> isBetter(one, other)).count() == viable.size() - 1)
                .findFirst();
    }

    private List<Optional<Match>> matchesAt(CppRanking ranking, int index, JavaType argument) {
        return matches.computeIfAbsent(
                new Place(ranking.unsignedToo(), index, argument),
                _ -> rivals.stream()
                        .map(rival -> ranking.best(argument, rival.forms().get(index)))
                        .toList());
    }

    private static boolean isBetter(Detour one, Detour other) {
        IntSummaryStatistics lead = IntStream.concat(
                        IntStream.of(leadOfReceiver(one.callable(), other.callable())),
                        IntStream.range(0, one.matches().size())
                                .map(i -> other.matches().get(i).rank()
                                        - one.matches().get(i).rank()))
                .summaryStatistics();
        return lead.getMin() >= 0 && lead.getMax() > 0;
    }

    /** The object that Java calls a method on is never const, so a method that is not const suits it better. */
    private static int leadOfReceiver(Callable one, Callable other) {
        return one.receiver() == null || other.receiver() == null
                ? 0
                : Boolean.compare(other.is(Function.Trait.CONST), one.is(Function.Trait.CONST));
    }

    /** One Java name may serve several of C++, as {@code add} does {@code operator+} and {@code lib::add}. Those do not compete. */
    private static boolean haveOneName(Callable one, Callable other) {
        Function first = one.function();
        Function second = other.function();
        return first != null
                && second != null
                && (first.name().simple().equals(second.name().simple()) || first.kind() == Function.Kind.CONSTRUCTOR)
                && one.namespaces().equals(other.namespaces());
    }
}

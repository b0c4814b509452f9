package dev.gatun.map.overloads;

import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Compound;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Primitive;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lets a call with a bare {@code null} compile where a parameter has a Java value as a second form. With both
 * {@code wait(Milliseconds)} and {@code wait(Duration)}, {@code wait(null)} would be ambiguous, so the second ends in
 * unused varargs, and Java tries it last.
 */
final class NullArguments {
    private record Place(String owner, String name, int arity) {}

    private NullArguments() {}

    static List<Candidate> keepUnambiguous(List<Candidate> candidates) {
        Set<Place> endingInAReference = candidates.stream()
                .map(Candidate::method)
                .filter(method -> !method.parameters().isEmpty()
                        && !(method.parameterTypes().getLast() instanceof Primitive))
                .map(method -> new Place(
                        method.owner(), method.name(), method.parameters().size()))
                .collect(Collectors.toSet());
        return candidates.stream()
                .flatMap(each -> adjusted(each, endingInAReference).stream())
                .toList();
    }

    private static Optional<Candidate> adjusted(Candidate candidate, Set<Place> endingInAReference) {
        Method method = candidate.method();
        if (!method.is(Method.Flag.YIELDS)
                || !endingInAReference.contains(new Place(
                        method.owner(), method.name(), method.parameters().size() + 1))) {
            return Optional.of(candidate);
        }
        // The varargs would catch a null that is meant for the last parameter of a longer overload.
        // It can go without them if one of its arguments can never be null, or is data beside a name.
        // So must wide text, for which Java has no other way.
        return Optional.of(candidate.withMethod(method.without(Method.Flag.YIELDS)))
                .filter(_ -> NamesAndData.isMixed(method)
                        || method.parameters().stream().map(Parameter::crossing).anyMatch(NullArguments::isWideText)
                        || method.parameters().stream().map(Parameter::crossing).anyMatch(NullArguments::isNeverNull));
    }

    private static boolean isWideText(Crossing crossing) {
        return crossing instanceof Coded coded && coded.codec().startsWith("WideText.");
    }

    private static boolean isNeverNull(Crossing crossing) {
        return crossing.parts().noneMatch(Maybe.class::isInstance)
                && crossing.parts()
                        .anyMatch(part -> part instanceof Compound
                                || (part instanceof Coded coded && coded.way() != Coded.Way.POINTER));
    }
}

package dev.gatun.map.overloads;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Wrapper;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides whether a method {@linkplain Method.Flag#YIELDS yields} to its rivals, so that a call with a bare {@code null} or a
 * lambda is not ambiguous. It does so only if every call that reaches it now still would.
 */
record Preferences(JavaArguments java, List<Signatures.Taken> rivals) {
    /** A null goes to the first of these that takes it. */
    static final Comparator<Signatures.Taken> FROM_THE_PLAINEST = Comparator.comparing(
                    (Signatures.Taken taken) -> !isExact(taken))
            .thenComparingInt(taken -> taken.method().parameters().stream()
                    .mapToInt(each -> remoteness(each.crossing()))
                    .sum());

    /** A {@code std::function} needs no stub, and a callback may do more with what is not const. */
    private static final Comparator<Lambda> FROM_THE_BEST = Comparator.comparing(
                    (Lambda lambda) -> lambda.kind() != Lambda.Kind.FUNCTION)
            .thenComparingInt(lambda -> lambda.cppType().spelling().split("\\bconst\\b", -1).length)
            .thenComparingInt(lambda -> lambda.cppType().spelling().length())
            .thenComparing(lambda -> lambda.javaType().path());

    boolean yields(Signatures.Taken taken) {
        Method method = taken.method();
        boolean hasVarargs = Stream.concat(Stream.of(method), methods()).anyMatch(each -> couldCatch(each, method));
        return !hasVarargs
                && !method.is(Method.Flag.YIELDS)
                && !method.is(Method.Flag.STEERS)
                && (leavesNull(taken) || leavesLambda(method));
    }

    /**
     * Returns whether a method's varargs could catch a call of another. Those of a hidden one with no parameters catch only
     * nulls, which are ambiguous already.
     */
    private static boolean couldCatch(Method one, Method other) {
        int arity = one.parameters().size();
        return one.is(Method.Flag.VARARGS)
                || (one.is(Method.Flag.HIDDEN)
                        && arity > 0
                        && arity <= other.parameters().size());
    }

    private boolean leavesNull(Signatures.Taken taken) {
        Method method = taken.method();
        // A preset may make varargs of a last array.
        return !isExact(taken)
                && method.parameters().stream().anyMatch(Preferences::takesNull)
                && method.parameters().getLast().crossing().parts().noneMatch(Elements.class::isInstance)
                && rivals.stream()
                        .anyMatch(plainer -> FROM_THE_PLAINEST.compare(plainer, taken) < 0
                                && plainer.method().isFormOf(method)
                                && !plainer.method().is(Method.Flag.YIELDS)
                                && differences(method, plainer.method())
                                        .allMatch(i ->
                                                takesNull(method.parameters().get(i))))
                && longer(method).findAny().isEmpty()
                && beside(method).noneMatch(other -> wouldTakeACall(other, method));
    }

    /** A method that yields too would make ambiguous the call that has null wherever the two differ, unless it is so already. */
    private boolean wouldTakeACall(Method other, Method method) {
        Set<Integer> nulls = differences(method, other).boxed().collect(Collectors.toSet());
        return nulls.isEmpty()
                || (other.is(Method.Flag.YIELDS)
                        && nulls.stream().allMatch(i -> isReference(method, i) && isReference(other, i))
                        && beside(method)
                                .filter(third -> !third.is(Method.Flag.YIELDS))
                                .noneMatch(third -> differences(method, third)
                                        .allMatch(i -> nulls.contains(i) && isReference(third, i))));
    }

    /** Where a longer overload takes null for a default, it does no harm if the varargs catch that. */
    private boolean leavesLambda(Method method) {
        return method.crossings().anyMatch(Lambda.class::isInstance)
                && beside(method).anyMatch(other -> isBetterTwin(other, method))
                && beside(method)
                        .allMatch(other -> differences(method, other).findAny().isPresent())
                && longer(method)
                        .allMatch(other -> other.cppName().equals(method.cppName())
                                && other.parameters()
                                        .get(method.parameters().size())
                                        .takesNullAsDefault());
    }

    /** Returns whether two methods differ only in callbacks that are alike in Java, and the first has the better one. */
    private boolean isBetterTwin(Method other, Method method) {
        int lead = 0;
        for (int i = 0; i < method.parameters().size(); i++) {
            if (Tidying.typeAt(method, i).equals(Tidying.typeAt(other, i))) {
                continue;
            }
            if (!(method.parameters().get(i).crossing() instanceof Lambda own
                    && other.parameters().get(i).crossing() instanceof Lambda rival
                    && java.takeTheSameLambdas(own, rival))) {
                return false;
            }
            lead = lead != 0 ? lead : FROM_THE_BEST.compare(own, rival);
        }
        return lead > 0;
    }

    private Stream<Method> methods() {
        return rivals.stream().map(Signatures.Taken::method);
    }

    private Stream<Method> beside(Method method) {
        return methods()
                .filter(other ->
                        other.parameters().size() == method.parameters().size());
    }

    /** Returns the overloads whose further arguments, if they were null, the varargs would catch. */
    private Stream<Method> longer(Method method) {
        int arity = method.parameters().size();
        return methods()
                .filter(other -> other.parameters().size() > arity
                        && IntStream.range(arity, other.parameters().size()).allMatch(i -> isReference(other, i))
                        && differences(method, other).findAny().isEmpty());
    }

    /** Returns the places of a method at which only a null would suit the other too. */
    private IntStream differences(Method method, Method other) {
        return IntStream.range(0, method.parameters().size())
                .filter(i -> !java.overlap(Tidying.typeAt(method, i), Tidying.typeAt(other, i)));
    }

    private static boolean isReference(Method method, int index) {
        return !(Tidying.typeAt(method, index) instanceof Primitive);
    }

    private static boolean isExact(Signatures.Taken taken) {
        Candidate candidate = taken.candidate();
        return candidate != null && candidate.rank() == Candidate.Rank.EXACT;
    }

    private static boolean takesNull(Parameter parameter) {
        return switch (Wrapper.strip(parameter.crossing())) {
            case CString _ -> !CppRanking.converts(parameter.crossing());
            case Buffer memory -> !memory.reference();
            case EditableText text -> !text.reference();
            case Maybe maybe -> Wrapper.strip(maybe.value()) instanceof Text;
            case Text _ -> parameter.takesNullAsDefault();
            default -> false;
        };
    }

    private static int remoteness(Crossing form) {
        if (form instanceof Buffer memory) {
            return memory.form() == Buffer.Form.POINTER ? 1 : memory.form() == Buffer.Form.ARRAY ? 2 : 3;
        }
        return form.javaType() instanceof JavaType.ArrayOf || form.equals(new EditableText(false, true)) ? 2 : 0;
    }
}

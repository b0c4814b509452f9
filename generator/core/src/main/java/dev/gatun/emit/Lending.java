package dev.gatun.emit;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lenders;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.function.Predicate;

/** Picks out the arguments of a method that take part in lifetimes. */
final class Lending {
    private Lending() {}

    /** Returns what the result, or a new object, may point into. */
    static Lenders lenders(Method method) {
        boolean constructs = method.result() instanceof Instance object && object.mode() == Instance.Mode.OWNED;
        return new Lenders(
                method.receiver() instanceof Instance ? "this" : "null",
                constructs ? stored(method).arguments() : names(method, Lending::lends),
                names(method, crossing -> crossing.lending() == Crossing.Lending.MUTABLE),
                method.is(Method.Flag.LASTING));
    }

    /** Returns what C++ may hold on to by address. A smart pointer needs no help. */
    static Lenders stored(Method method) {
        return new Lenders(
                "null",
                names(
                        method,
                        crossing -> lends(crossing) && crossing.parts().noneMatch(SmartPointer.class::isInstance)),
                List.of(),
                method.is(Method.Flag.LASTING));
    }

    /** Returns the arguments that must stay reachable while C++ uses their memory. */
    static List<String> used(Method method) {
        return names(method, crossing -> crossing.lending() != Crossing.Lending.NONE);
    }

    static boolean lends(Crossing crossing) {
        return crossing.lending() == Crossing.Lending.CONSTANT || crossing.lending() == Crossing.Lending.MUTABLE;
    }

    private static List<String> names(Method method, Predicate<Crossing> wanted) {
        return method.parameters().stream()
                .filter(parameter -> wanted.test(parameter.crossing()))
                .map(Parameter::name)
                .toList();
    }
}

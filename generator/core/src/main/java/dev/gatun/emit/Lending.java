package dev.gatun.emit;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaTypes;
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
                constructs ? stored(method).arguments() : sources(method, Lending::lends),
                sources(method, crossing -> crossing.lending() == Crossing.Lending.MUTABLE),
                method.is(Method.Flag.LASTING));
    }

    /** Returns what C++ may hold on to by address. A smart pointer needs no help. */
    static Lenders stored(Method method) {
        return new Lenders(
                "null",
                sources(
                        method,
                        crossing -> lends(crossing) && crossing.parts().noneMatch(SmartPointer.class::isInstance)),
                List.of(),
                method.is(Method.Flag.LASTING));
    }

    /** Returns the arguments that must stay reachable while C++ uses their memory. */
    static List<String> used(Method method) {
        return method.parameters().stream()
                .filter(parameter -> parameter.crossing().lending() != Crossing.Lending.NONE)
                .map(Parameter::name)
                .toList();
    }

    static boolean lends(Crossing crossing) {
        return crossing.lending() == Crossing.Lending.CONSTANT || crossing.lending() == Crossing.Lending.MUTABLE;
    }

    private static List<String> sources(Method method, Predicate<Crossing> wanted) {
        return method.parameters().stream()
                .filter(parameter -> wanted.test(parameter.crossing()))
                .map(Lending::asVararg)
                .toList();
    }

    /** Without the cast, javac warns that it is unsure whether an array of objects is one argument or several. */
    private static String asVararg(Parameter parameter) {
        String type = parameter.crossing().javaType();
        return type.endsWith("[]") && JavaTypes.MARKER.matcher(type).find()
                ? "(" + JavaTypes.type("java.lang:Object") + "[]) " + parameter.name()
                : parameter.name();
    }
}

package dev.gatun.map;

import static dev.gatun.model.Expression.argument;
import static dev.gatun.model.Expression.self;

import dev.gatun.crossing.Crossing;
import dev.gatun.model.Access;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Brings the platforms' variants of one Java method to one protocol, as far as their thunks can make up the difference. */
final class CommonMethod {
    private final List<Method> variants;
    private final List<Optional<CommonText>> parameters;
    private final Optional<CommonText> result;

    CommonMethod(List<Method> variants) {
        this.variants = variants;
        // What C++ passes to an override, or gets from one, would need a converted copy that somebody owns.
        boolean callsOnly = variants.stream().noneMatch(Method::isVirtual);
        parameters = IntStream.range(0, variants.getFirst().parameters().size())
                .mapToObj(i -> CommonText.ofParameter(parametersAt(i).stream()
                                .map(Parameter::crossing)
                                .toList())
                        .filter(_ -> callsOnly))
                .toList();
        result = CommonText.ofResult(variants.stream().map(Method::result).toList())
                .filter(_ -> callsOnly);
    }

    /** Returns a variant as Java would be printed from it. */
    Method inJava(Method variant) {
        return adapt(variant, (text, _) -> text.inJava());
    }

    /** Returns it as its platform's thunk is. */
    Method inThunk(Method variant) {
        return adapt(variant, CommonText::inThunk);
    }

    private Method adapt(Method method, BiFunction<CommonText, Crossing, Crossing> side) {
        return new Method(
                method.owner(),
                method.name(),
                method.kind(),
                method.cppName(),
                method.receiver(),
                IntStream.range(0, parameters.size())
                        .mapToObj(i -> adapt(method.parameters().get(i), i, side))
                        .toList(),
                result.map(text -> side.apply(text, method.result())).orElse(method.result()),
                throughThunk(method),
                method.flags(),
                method.overriding(),
                method.askedFor(),
                method.role());
    }

    /** A copy that must outlast the call on one platform may do so on all. */
    private Parameter adapt(Parameter own, int index, BiFunction<CommonText, Crossing, Crossing> side) {
        Parameter adapted = parameters
                .get(index)
                .map(text ->
                        new Parameter(own.name(), side.apply(text, own.crossing()), own.effects(), own.byDefault()))
                .orElse(own);
        return parametersAt(index).stream().anyMatch(each -> each.is(Parameter.Effect.LASTING))
                ? adapted.with(Parameter.Effect.LASTING)
                : adapted;
    }

    /** A field whose width differs cannot be read in place, but a thunk reads it on every platform. */
    private static Access throughThunk(Method method) {
        if (!(method.access() instanceof Access.Field field)) {
            return method.access();
        }
        Expression place = self().member(field.path());
        return new Access.Evaluate(method.parameters().isEmpty() ? place : place.assign(argument(0)));
    }

    private List<Parameter> parametersAt(int index) {
        return variants.stream().map(method -> method.parameters().get(index)).toList();
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.request.Directive;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes back what the earlier passes worked out, where a preset says that a function does not keep it. */
public record NotKeptOnRequest(Types types) implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        Directives directives = types.directives();
        List<String> named = directives.parametersNamed(Directive.Kind.NOT_KEPT_PARAMETER, function);
        if (directives.about(Directive.Kind.NOT_KEPT_PARAMETER, function).stream()
                .anyMatch(directive -> directive.values().isEmpty())) {
            callable.without(Method.Flag.RESULT_KEEPS_THIS, Method.Flag.RESULT_KEEPS_POINTERS);
        }
        callable.eachInput(input -> named.contains(input.declared().name()) ? notKept(input) : input);
    }

    /** What the argument itself holds, or is filled with, stays as it is. */
    private static Input notKept(Input input) {
        Stream<Parameter.Effect> left = Stream.of(
                        Parameter.Effect.HOLDS, Parameter.Effect.FILLED, Parameter.Effect.FREED, Parameter.Effect.INDEX)
                .filter(input::is);
        return input.withoutEffects()
                .with(Stream.concat(left, Stream.of(Parameter.Effect.NOT_KEPT)).toArray(Parameter.Effect[]::new));
    }
}

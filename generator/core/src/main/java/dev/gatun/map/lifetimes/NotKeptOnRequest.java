package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import java.util.List;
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
        callable.eachInput(input -> named.contains(input.declared().name()) ? input.withoutEffects() : input);
    }
}

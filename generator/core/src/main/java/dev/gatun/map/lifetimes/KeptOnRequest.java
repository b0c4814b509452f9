package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;
import dev.gatun.request.Directive;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies what a preset says that a function keeps, and which function pointers it calls only until it returns. */
public record KeptOnRequest(Types types) implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        List<String> kept = types.directives().parametersNamed(Directive.Kind.KEPT_PARAMETER, function);
        callable.eachInput(input -> kept.contains(input.declared().name()) ? input.with(Parameter.Effect.KEPT) : input);
        if (types.directives().say(Directive.Kind.CALL_SCOPED, function)) {
            callable.eachInput(Input::asCallScoped);
        }
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.BodyEffect;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides how long the lambdas that a function is given last, where the default of "for good" would leak. */
public record KeptFunctions(Types types) implements Pass {
    private static final Set<String> SIGNS_OF_LATER =
            Set.of("async", "callback", "handler", "hook", "listener", "notify", "spawn", "thread", "timeout", "timer");

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        Intent intent = Intent.of(function);
        boolean registers = function.kind() == Function.Kind.CONSTRUCTOR
                || intent.stores()
                || intent.creates()
                || intent.stem().stream().anyMatch(SIGNS_OF_LATER::contains);
        for (Argument given : Argument.of(function, callable, types)) {
            if (given.isFunctionPointer() && given.body() == BodyEffect.NOT_ESCAPING) {
                callable.changeInput(given.index(), Input::asCallScoped);
            } else if (given.isFunctionPointer()) {
                if (!registers && !given.input().callScoped() && !given.input().is(Parameter.Effect.KEPT)) {
                    callable.changeInput(given.index(), input -> input.with(Parameter.Effect.LATEST));
                }
            } else if (StandardTypes.is(given.type().bare(), "function")
                    && !given.isOnlyUsed()
                    && mayStoreFunction(function, receiver)) {
                callable.changeInput(given.index(), input -> input.with(Parameter.Effect.HANDLER));
            }
        }
    }

    private boolean mayStoreFunction(Function function, @Nullable CppType receiver) {
        return function.kind() == Function.Kind.METHOD
                && receiver instanceof Named holder
                && types.layout(holder).isHidden();
    }
}

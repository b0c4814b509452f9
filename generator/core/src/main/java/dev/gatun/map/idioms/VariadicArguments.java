package dev.gatun.map.idioms;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.crossing.Variadic;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Pass;
import dev.gatun.model.Method;
import org.jspecify.annotations.Nullable;

/** The {@code ...} of a function is {@code Object...}. */
public record VariadicArguments() implements Pass {
    private static final int REGISTERS_FOR_REALS = 8;

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (function.is(Function.Trait.VARIADIC) && function.kind() != Function.Kind.CONSTRUCTOR) {
            long reals = function.parameterTypes().stream()
                    .filter(type -> type == Builtin.FLOAT || type == Builtin.DOUBLE)
                    .count();
            callable.taking(Input.of("arguments", Builtin.VOID)
                            .crossingAs(new Variadic(Math.max(0, REGISTERS_FOR_REALS - (int) reals))))
                    .defaults(0)
                    .with(Method.Flag.VARARGS);
        }
    }
}

package dev.gatun.map.idioms;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.model.Parameter;
import org.jspecify.annotations.Nullable;

/** Java refuses a null that the header forbids, since the compiler may have removed the function's own check. */
public record NonNullPointers() implements Pass {
    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        callable.eachInput(input -> input.declared().nonNull() ? input.with(Parameter.Effect.NON_NULL) : input);
    }
}

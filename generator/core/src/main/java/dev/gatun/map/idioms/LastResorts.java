package dev.gatun.map.idioms;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import org.jspecify.annotations.Nullable;

/** Lets two kinds of function give way to any other with their Java signature: a member of a class from another library, and one whose {@code initializer_list} would take the array that a vector also takes. */
public record LastResorts() implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (function.is(Function.Trait.FOREIGN)
                || function.parameterTypes().stream()
                        .anyMatch(type -> StandardTypes.is(type.bare(), "initializer_list"))) {
            callable.standing(Callable.Standing.LAST_RESORT);
        }
    }
}

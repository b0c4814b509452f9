package dev.gatun.map.idioms;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.model.Expression;
import org.jspecify.annotations.Nullable;

/** The result of a three-way comparison is an {@code int}, as that of {@code compareTo} is. */
public record Orderings() implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (function.name().simple().equals("operator<=>")
                || StandardTypes.isOrdering(function.result().bare())) {
            callable.returning(Builtin.INT)
                    .evaluating(call -> Expression.support("sign").call(call));
        }
    }
}

package dev.gatun.map.idioms;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.request.Directive;
import org.jspecify.annotations.Nullable;

/** A function is called with no thread transition if a preset says that it never blocks or calls back. */
public record CriticalCalls(Types types) implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        callable.critical(types.directives().say(Directive.Kind.CRITICAL, function));
    }
}

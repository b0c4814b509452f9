package dev.gatun.map.idioms;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.request.Directive;
import org.jspecify.annotations.Nullable;

/** A function has no shorter overloads if a preset skips its defaults, or those of its class. */
public record SkippedDefaults(Types types) implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        Named outer = function.name().outer();
        if (types.directives().say(Directive.Kind.SKIP_DEFAULTS, function)
                || (outer != null && types.directives().say(Directive.Kind.SKIP_DEFAULTS, outer))) {
            callable.defaults(0);
        }
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Instance;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import org.jspecify.annotations.Nullable;

/** Java frees the object that a function returns by pointer, if a preset says that the caller owns it. */
public record OwnedResults(Types types, FreeFunctions free) implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (!types.directives().say(Directive.Kind.OWNED_RESULT, function)
                || function.kind() == Function.Kind.CONSTRUCTOR) {
            return;
        }
        if (free.created(function).stream().anyMatch(free::isHandle)) {
            callable.with(Method.Flag.COLLECTED);
            return;
        }
        try {
            if (!(function.result().bare() instanceof CppType.Pointer(CppType target))) {
                throw new Unmappable(function.result(), "is not a pointer");
            }
            Instance object = types.instance(target, Instance.Mode.OWNED);
            types.requireDestructible((Named) target.unqualified());
            callable.resultAs(object.with(Dependency.NONE));
        } catch (Unmappable e) {
            throw new InputException("Java cannot own the result of " + function.display() + ": " + e.detail(), e);
        }
    }
}

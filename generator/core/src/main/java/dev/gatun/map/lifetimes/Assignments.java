package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Instance;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import org.jspecify.annotations.Nullable;

/** {@code operator=} ends what was borrowed from the receiver, and makes a view depend on what it is given. */
public record Assignments(Types types) implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (function.operatorSymbol().equals("=")
                && receiver != null
                && receiver.unqualified() instanceof Named owner
                && callable.receiver() instanceof Instance object) {
            callable.withIf(!types.classes().isTrivial(owner), Method.Flag.RESIZES);
            if (object.dependency() != Dependency.NONE) {
                callable.eachInput(input -> input.withoutEffects().with(Parameter.Effect.VIEWED));
            }
        }
    }
}

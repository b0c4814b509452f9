package dev.gatun.map;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Leaf;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lent;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Scalar;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import java.util.Optional;

/** Makes the call of a leaf cheaper: a critical call, or for a getter a read of its field. */
record Shortcuts(Types types) {
    Method take(Method method, Callable callable) {
        Function function = callable.function;
        Leaf leaf = function == null ? null : types.declarations().leaves().get(function.id());
        if (function == null
                || leaf == null
                || !(method.access() instanceof Access.Expression call)
                || !runsNothingElse(method, callable)) {
            return method;
        }
        Optional<Access.Field> field =
                leaf instanceof Leaf.Getter(String name) ? field(name, function, method, call) : Optional.empty();
        return field.map(read -> method.reaching(new Access.Getter(read, call), false))
                .orElseGet(() -> method.reaching(call, true));
    }

    /** A default argument, a conversion or a copy is code that the leaf's body does not show. */
    private static boolean runsNothingElse(Method method, Callable callable) {
        return method.parameters().size() == callable.parameters.size()
                && method.overriding() == null
                && !method.is(Method.Flag.LASTING)
                && method.crossings().allMatch(Shortcuts::isDirect);
    }

    private static boolean isDirect(Crossing crossing) {
        return switch (crossing) {
            case Scalar _, EnumValue _, Nothing _, Lent _, Buffer _ -> true;
            case Instance object -> object.mode() == Instance.Mode.REFERENCE || object.mode() == Instance.Mode.POINTER;
            default -> false;
        };
    }

    private Optional<Access.Field> field(String name, Function getter, Method method, Access.Expression call) {
        Named owner = getter.name().outer();
        if (owner == null
                || !call.cpp().equals("@this." + getter.callName() + "()")
                || !(method.receiver() instanceof Instance receiver
                        && receiver.cppClass().equals(owner.spelling()))
                || !(method.result() instanceof Scalar || method.result() instanceof EnumValue)
                || hasVirtualBase(owner)) {
            return Optional.empty();
        }
        return Variables.bits(getter.result().bare(), types)
                .map(bits -> new Access.Field(owner.spelling(), name, bits));
    }

    private boolean hasVirtualBase(Named type) {
        return types.classes().bases(type).stream().anyMatch(base -> base.virtual() || hasVirtualBase(base.type()));
    }
}

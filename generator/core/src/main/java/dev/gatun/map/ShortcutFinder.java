package dev.gatun.map;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Leaf;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EnumFlags;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Scalar;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.types.Types;
import dev.gatun.model.Access;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.model.Shortcuts;
import java.util.Optional;

/** Finds the calls that can be cheaper: a critical call for a leaf, or for a getter a read of its field. */
record ShortcutFinder(Types types) {
    Optional<Shortcuts.Shortcut> of(Method method, Callable callable) {
        Function function = callable.function();
        Leaf leaf = function == null ? null : types.declarations().leaves().get(function.id());
        if (function == null
                || leaf == null
                || !(method.access() instanceof Access.Evaluate)
                || !runsNothingElse(method, callable)) {
            return callable.critical() ? Optional.of(new Shortcuts.Critical(true)) : Optional.empty();
        }
        Optional<Access.Field> field =
                leaf instanceof Leaf.Getter(String name) ? field(name, function, method) : Optional.empty();
        return Optional.of(field.<Shortcuts.Shortcut>map(Shortcuts.Getter::new)
                .orElse(new Shortcuts.Critical(callable.critical())));
    }

    /** A default argument, a check of an index, a conversion or a copy is code that the leaf's body does not show. */
    private static boolean runsNothingElse(Method method, Callable callable) {
        return method.parameters().size() == callable.inputs().size()
                && method.overriding() == null
                && !(method.access() instanceof Access.Evaluate(Expression.Call call)
                        && call.arguments().stream().anyMatch(Expression.Call.class::isInstance)
                        && call.callee() instanceof Expression.Member)
                && !method.hasLastingArguments()
                && method.crossings().allMatch(ShortcutFinder::isDirect);
    }

    private static boolean isDirect(Crossing crossing) {
        return switch (crossing) {
            case Scalar _, EnumValue _, EnumFlags _, Nothing _, ConstReference _, Buffer _ -> true;
            case Instance object -> object.mode() == Instance.Mode.REFERENCE || object.mode() == Instance.Mode.POINTER;
            default -> false;
        };
    }

    private Optional<Access.Field> field(String name, Function getter, Method method) {
        Named owner = getter.name().outer();
        if (owner == null
                || Shortcuts.getterBits(method).isEmpty()
                || !(method.receiver() instanceof Instance receiver
                        && receiver.cppClass().equals(owner.stored()))
                || hasVirtualBase(owner)) {
            return Optional.empty();
        }
        return types.bitsInPlace(getter.result().bare()).map(bits -> new Access.Field(owner, name, bits));
    }

    private boolean hasVirtualBase(Named type) {
        return types.classes().bases(type).stream().anyMatch(base -> base.virtual() || hasVirtualBase(base.type()));
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides where Java takes a copy of a handle that a function returns by reference. The reference often points into a
 * vector that the next call moves, and a C++ caller would have copied it at once.
 */
public record HandleResults(Types types) implements Pass {
    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        callable.returning(resultOf(function));
    }

    private CppType resultOf(Function function) {
        if (!(function.result() instanceof CppType.Reference reference)
                || reference.rvalue()
                || !function.operatorSymbol().isEmpty()
                || function.is(Function.Trait.VIRTUAL)) {
            return function.result();
        }
        return types.asClass(reference.bare())
                .filter(types.declarations().classes()::containsKey)
                .filter(type -> types.layout(type).handle()
                        && !types.classes().get(type).is(CppClass.Trait.POLYMORPHIC)
                        && types.classes().isCopyable(type)
                        && types.classes().whyIndestructible(type).isEmpty()
                        && isFromStorage(function, type, reference.isMutable()))
                .<CppType>map(type -> type)
                .orElse(function.result());
    }

    /**
     * The receiver or an argument comes back as the same Java object. A reference that can be written to stays one too,
     * unless it is to a handle that the call was just given to store.
     */
    private boolean isFromStorage(Function function, Named handle, boolean mutable) {
        Named owner = function.name().outer();
        List<CppType> given = function.parameterTypes().stream()
                .filter(type -> type.bare().equals(handle))
                .toList();
        // A const method with no parameters has done nothing for which to return its receiver.
        boolean getter = !mutable
                && function.is(Function.Trait.CONST)
                && function.parameters().isEmpty();
        boolean mayBeReceiver = !getter
                && owner != null
                && (owner.equals(handle)
                        || types.classes().ancestors(handle).contains(owner)
                        || types.classes().ancestors(owner).contains(handle));
        boolean mayBeArgument = given.stream()
                .anyMatch(type -> type instanceof CppType.Reference r && (r.isMutable() || (!r.rvalue() && !mutable)));
        return !mayBeReceiver && !mayBeArgument && (!mutable || !given.isEmpty());
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Dependency;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Input;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;

/** Decides what a call that stores its arguments must keep reachable: whatever the stored values point to. */
public record Storing(Types types) {
    /** Makes a call that copies its arguments into the receiver keep what they point to. */
    public Callable.Builder into(Callable.Builder call) {
        return call.anyInput(input -> pointsElsewhere(input.type()))
                ? call.eachInput(input -> input.with(Parameter.Effect.KEPT))
                : call.eachInput(
                        input -> hasPointers(input.type()) ? input.with(Parameter.Effect.POINTERS_KEPT) : input);
    }

    /** Makes the assignment of one container to another keep what the elements point to. */
    public Callable.Builder assigning(Callable.Builder call, Named type) {
        return hasPointers(type) ? call.eachInput(input -> input.with(Parameter.Effect.POINTERS_KEPT)) : call;
    }

    /** Returns the value of a setter. A Java array is no form for a pointer there, since only a copy could be stored. */
    public Input valueOfField(CppType stored) {
        Input value = Input.of("value", stored);
        return pointsElsewhere(stored)
                ? value.with(Parameter.Effect.SETS_FIELD).without(Forms.Style.ARRAY, Forms.Style.BYTES)
                : hasPointers(stored) ? value.with(Parameter.Effect.SETS_FIELD) : value;
    }

    /** Returns whether overwriting a value of this type may move or free what was borrowed from it. */
    public boolean movesElements(CppType overwritten) {
        boolean ownsAlone = StandardTypes.is(overwritten, "unique_ptr")
                && types.registry().ofValue(overwritten).isPresent();
        return ownsAlone
                || types.asClass(overwritten)
                        .filter(types.declarations().classes()::containsKey)
                        .filter(type -> !types.classes().isTrivial(type))
                        .isPresent();
    }

    /** Returns whether a copy of a value has pointers of its own, besides whatever it owns. */
    public boolean hasPointers(CppType type) {
        return Offer.of(type.unqualified(), types, false).carriesPointers();
    }

    /** Returns whether a container of this type of element keeps anything for them. */
    public boolean keepsFor(CppType element) {
        return pointsElsewhere(element) || hasPointers(element);
    }

    private boolean pointsElsewhere(CppType type) {
        return switch (type.unqualified()) {
            case CppType.Pointer(CppType target) -> !(target instanceof CppType.Signature);
            case Named named ->
                types.registry()
                        .ofValue(named)
                        .map(mapping -> mapping.pointsElsewhere(named, this::pointsElsewhere))
                        .orElseGet(() -> types.declarations().classes().containsKey(named)
                                && types.classes().dependency(named) != Dependency.NONE);
            default -> false;
        };
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Dependency;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Input;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;

/** Decides what a call that stores its arguments must keep reachable: whatever the stored values point to. */
public record Storing(Types types) {
    /** Makes a call that copies its arguments into the receiver keep them, if one of them points elsewhere. */
    public Callable.Builder into(Callable.Builder call) {
        return call.anyInput(input -> pointsElsewhere(input.type()))
                ? call.eachInput(input -> input.with(Parameter.Effect.KEPT))
                : call;
    }

    /** Returns the value of a setter. A Java array is no form for a pointer there, since only a copy could be stored. */
    public Input valueOfField(CppType stored) {
        Input value = Input.of("value", stored);
        return pointsElsewhere(stored)
                ? value.with(Parameter.Effect.SETS_FIELD).without(Forms.Style.ARRAY, Forms.Style.BYTES)
                : value;
    }

    /** Returns whether overwriting a value of this type may move what was borrowed from it. */
    public boolean movesElements(CppType overwritten) {
        return types.asClass(overwritten)
                .filter(types.declarations().classes()::containsKey)
                .filter(type -> !types.classes().isTrivial(type))
                .isPresent();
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

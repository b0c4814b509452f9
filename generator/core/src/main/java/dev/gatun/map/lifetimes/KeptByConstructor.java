package dev.gatun.map.lifetimes;

import dev.gatun.cpp.BodyEffect;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Dependency;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a constructor keeps, and what else it does: {@code Widget(Widget* parent)} may give the new object to its parent,
 * and {@code Sink(float* out)} may write to its argument later. A class that can hold a pointer keeps its arguments unless told not to.
 */
public record KeptByConstructor(Types types) implements Pass {
    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (function.kind() != Function.Kind.CONSTRUCTOR || !(receiver instanceof Named made)) {
            return;
        }
        Set<Layout.Place> places = types.layout(made).places();
        for (Argument given : Argument.of(function, callable, types)) {
            callable.withIf(
                    function.parameters().size() > 1
                            && !function.is(Function.Trait.BOUND_TO_ARGUMENTS)
                            && isPredecessor(given, made, places),
                    Method.Flag.GUESSED);
            callable.changeInput(given.index(), input -> {
                Input marked = input.with(effectsOn(given, function, made, places));
                return given.isOnlyUsed() ? marked : new Parents(types).mark(marked, given, made);
            });
        }
    }

    private Parameter.Effect[] effectsOn(Argument given, Function function, Named made, Set<Layout.Place> places) {
        if (given.body() == BodyEffect.NOT_ESCAPING) {
            return new Parameter.Effect[] {Parameter.Effect.NOT_KEPT};
        }
        if (given.isWritableFrom(places)
                && (!given.isVoidPointer()
                        || !types.layout(made).isHidden()
                        || Creators.isNamedAsStorage(given.name()))) {
            return new Parameter.Effect[] {Parameter.Effect.KEPT, Parameter.Effect.WRITTEN_LATER};
        }
        if (function.is(Function.Trait.BOUND_TO_ARGUMENTS) || mayBeKeptAsNumber(given, made)) {
            return new Parameter.Effect[] {Parameter.Effect.KEPT};
        }
        return new Parameter.Effect[0];
    }

    /** As in {@code State(const State& previous, int move)}, where nothing shows that the new object points to the old. */
    private boolean isPredecessor(Argument given, Named made, Set<Layout.Place> places) {
        return !given.isPointer()
                && given.isConstant()
                && given.object().equals(Optional.of(made))
                && types.classes().dependency(made) == Dependency.NONE
                && !places.isEmpty()
                && places.stream().map(Layout.Place::target).noneMatch(Argument.family(made, types)::contains);
    }

    /** A hidden constructor may put an address in an integer, or in a table of the library. */
    private boolean mayBeKeptAsNumber(Argument given, Named made) {
        return given.body() == BodyEffect.UNKNOWN
                && !types.classes().get(made).is(CppClass.Trait.HOLDS_POINTERS)
                && given.object()
                        .filter(type -> !type.equals(made)
                                && !given.isPointer()
                                && (!given.isConstant() || !types.classes().isCopyable(type)))
                        .isPresent();
    }
}

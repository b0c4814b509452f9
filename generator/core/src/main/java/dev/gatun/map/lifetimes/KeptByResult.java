package dev.gatun.map.lifetimes;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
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
 * Decides what the result of a function must keep alive, from where its class can hold an address. A {@code Statement}
 * that has a {@code Database*} keeps the database that made it. One that only owns or counts its state keeps nothing.
 */
public record KeptByResult(Types types) implements Pass {
    private enum Need {
        NOTHING,
        /** Only what the source points to. */
        POINTERS,
        SOURCE
    }

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (function.kind() == Function.Kind.CONSTRUCTOR) {
            return;
        }
        CppType result = contentOf(function.result());
        Set<Layout.Place> places = placesOf(result, callable.ownsResult() || callable.is(Method.Flag.CREATES));
        keepForOutParameters(receiver, callable);
        if (types.asClass(result).isPresent()) {
            callable.withIf(function.is(Function.Trait.BOUND_TO_THIS), Method.Flag.RESULT_KEEPS_THIS);
            if (function.is(Function.Trait.BOUND_TO_ARGUMENTS)) {
                callable.eachInput(input -> input.with(Parameter.Effect.RESULT_KEEPS));
            }
        }
        if (places.isEmpty()) {
            if (callable.is(Method.Flag.CREATES)) {
                markWrittenLater(function, callable);
            }
            return;
        }
        // A value with no destructor keeps every object anyway. What it may lack are the copies of strings and arrays.
        if (types.asClass(result).filter(type -> types.isPointerValue(type)).isPresent()) {
            callable.eachInput(input -> hasPlaceFor(Offer.of(input.type(), types, true), places)
                    ? input.with(Parameter.Effect.LASTING)
                    : input);
            return;
        }
        String ownState = Layout.keyOf(ownedBy(result).orElse(result)) + "::";
        boolean guessed = !function.is(Function.Trait.BOUND_TO_THIS)
                && !function.is(Function.Trait.BOUND_TO_ARGUMENTS)
                && places.stream()
                        .allMatch(place -> place.isUntyped()
                                || place.target().startsWith(ownState)
                                || !isOffered(place, receiver, callable))
                && !(receiver instanceof Named)
                && !callable.anyInput(input ->
                        Argument.objectBehind(input.type(), types).isPresent() && !isConstReference(input.type()));
        keep(places, classOf(result), receiver, callable);
        if (guessed && Intent.of(function).clones() && callable.is(Method.Flag.RESULT_KEEPS_THIS)) {
            callable.without(Method.Flag.RESULT_KEEPS_THIS).with(Method.Flag.RESULT_KEEPS_POINTERS);
        }

        boolean keepsObject = callable.is(Method.Flag.RESULT_KEEPS_THIS)
                || callable.anyInput(
                        input -> input.is(Parameter.Effect.RESULT_KEEPS) && isConstReference(input.type()));
        callable.withIf(guessed && keepsObject && !callable.is(Method.Flag.CREATES), Method.Flag.GUESSED);
        if (callable.is(Method.Flag.CREATES)
                || (function.kind() == Function.Kind.STATIC
                        && result.equals(function.name().outer()))) {
            markWrittenLater(function, callable);
        }
    }

    /** As in {@code surface_create_for_data(unsigned char* data)}. */
    private void markWrittenLater(Function function, Callable.Builder callable) {
        for (Argument given : Argument.of(function, callable, types)) {
            if (given.input().is(Parameter.Effect.RESULT_KEEPS)
                    && given.isWritableMemory()
                    && Creators.isNamedAsStorage(given.name())) {
                callable.changeInput(given.index(), input -> input.with(Parameter.Effect.WRITTEN_LATER));
            }
        }
    }

    private static boolean isConstReference(CppType type) {
        return type instanceof CppType.Reference reference && !reference.rvalue() && !reference.isMutable();
    }

    private boolean isOffered(Layout.Place place, @Nullable CppType receiver, Callable.Builder callable) {
        return (receiver != null && Offer.at(receiver, types, true).fits(place))
                || callable.anyInput(
                        input -> Offer.of(input.type(), types, true).fits(place));
    }

    private void keepForOutParameters(@Nullable CppType receiver, Callable.Builder callable) {
        for (Input out : callable.inputs()) {
            CppType filled = out.is(Parameter.Effect.FILLED)
                    ? Creators.filledWith(out, types).orElseThrow()
                    : Builtin.VOID;
            Optional<Named> object = types.asClass(filled);
            if (object.isPresent()) {
                keep(Offer.placesBehindPointer(object.get(), types), object.get(), receiver, callable);
            } else if (filled != Builtin.VOID) {
                callable.eachInput(
                        input -> Offer.of(input.type(), types, true).own().contains(Layout.BYTES)
                                        && Argument.objectBehind(input.type(), types)
                                                .isEmpty()
                                ? input.with(Parameter.Effect.RESULT_KEEPS)
                                : input);
            }
        }
    }

    private void keep(Set<Layout.Place> places, CppType made, @Nullable CppType receiver, Callable.Builder callable) {
        Need ofReceiver = receiver == null ? Need.NOTHING : need(places, made, new CppType.Reference(receiver, false));
        boolean outlastsWrapper =
                callable.is(Method.Flag.CREATES) || callable.anyInput(input -> input.is(Parameter.Effect.FILLED));
        callable.withIf(ofReceiver == Need.SOURCE, Method.Flag.RESULT_KEEPS_THIS)
                .withIf(ofReceiver == Need.POINTERS, Method.Flag.RESULT_KEEPS_POINTERS)
                .eachInput(input -> switch (input.is(Parameter.Effect.FILLED)
                        ? Need.NOTHING
                        : need(places, made, input.type())) {
                    case NOTHING -> input;
                    case POINTERS -> input.with(Parameter.Effect.RESULT_KEEPS_POINTERS);
                    // The fields of a struct of options may be set anew for the next call.
                    case SOURCE ->
                        outlastsWrapper && isPlainStruct(input.type())
                                ? input.with(Parameter.Effect.RESULT_KEEPS, Parameter.Effect.RESULT_KEEPS_POINTERS)
                                : input.with(Parameter.Effect.RESULT_KEEPS);
                });
    }

    private boolean isPlainStruct(CppType type) {
        Offer offer = Offer.of(type, types, false);
        return offer.constant()
                && offer.carriesPointers()
                && Argument.objectBehind(type, types)
                        .filter(types.classes()::isCopyable)
                        .isPresent();
    }

    private static boolean hasPlaceFor(Offer offer, Set<Layout.Place> places) {
        return places.stream()
                .anyMatch(place -> offer.fits(place)
                        || offer.hasPointerFor(place)
                        || (place.target().equals(Layout.VOID) && !offer.own().isEmpty()));
    }

    private static CppType contentOf(CppType result) {
        CppType value =
                result instanceof CppType.Reference reference && reference.rvalue() ? reference.target() : result;
        return StandardTypes.is(value.unqualified(), "optional")
                ? contentOf(((Named) value.unqualified()).arguments().getFirst())
                : value.unqualified();
    }

    /** Returns the places of a result that Java comes to own. A borrowed one already depends on where it came from. */
    private Set<Layout.Place> placesOf(CppType result, boolean ownedPointer) {
        if (StandardTypes.is(result, "function")) {
            return Layout.HIDDEN.places();
        }
        Optional<CppType> pointee = result instanceof CppType.Pointer(CppType target)
                ? Optional.of(target).filter(_ -> ownedPointer)
                : ownedBy(result);
        Optional<Named> object = types.asClass(pointee.orElse(result))
                .filter(types.declarations().classes()::containsKey);
        return object.map(type -> pointee.isPresent()
                        ? Offer.placesBehindPointer(type, types)
                        : types.layout(type).places())
                .orElse(Set.of());
    }

    private Optional<CppType> ownedBy(CppType smart) {
        return types.registry().ofValue(smart).flatMap(mapping -> mapping.ownedObject((Named) smart));
    }

    private Need need(Set<Layout.Place> places, CppType result, CppType source) {
        Offer offer = Offer.of(source, types, true);
        boolean anything = places.stream().anyMatch(Layout.Place::isUntyped);
        boolean copiesPointers = places.stream().anyMatch(offer::hasPointerFor)
                || (anything && !offer.pointers().isEmpty());
        boolean ownClass = classOf(source).equals(result);
        if (places.stream().anyMatch(offer::fits)) {
            return Need.SOURCE;
        }
        if (ownClass || offer.own().isEmpty()) {
            // This is what lets x = x.next() go on for ever without making a chain.
            boolean viewOrHandle =
                    types.asClass(source.bare()).filter(types::isPointerValue).isPresent();
            return !copiesPointers ? Need.NOTHING : viewOrHandle && !ownClass ? Need.SOURCE : Need.POINTERS;
        }
        boolean hiddenSource =
                offer.own().contains(Layout.ANYTHING) && places.stream().anyMatch(place -> !place.shared());
        boolean text = StandardTypes.isString(source.bare());
        return copiesPointers || hiddenSource || (anything && !text) ? Need.SOURCE : Need.NOTHING;
    }

    private static CppType classOf(CppType source) {
        return source.bare() instanceof CppType.Pointer(CppType target) ? target.unqualified() : source.bare();
    }
}

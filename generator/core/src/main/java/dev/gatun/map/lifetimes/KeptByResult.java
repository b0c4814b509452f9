package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Callable;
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
        Set<Layout.Place> places = placesOf(result, callable.ownsResult());
        if (types.asClass(result).isPresent()) {
            callable.withIf(function.is(Function.Trait.BOUND_TO_THIS), Method.Flag.RESULT_KEEPS_THIS);
            if (function.is(Function.Trait.BOUND_TO_ARGUMENTS)) {
                callable.eachInput(input -> input.with(Parameter.Effect.RESULT_KEEPS));
            }
        }
        if (places.isEmpty()) {
            return;
        }
        // A value with no destructor keeps every object anyway. What it may lack are the copies of strings and arrays.
        if (types.asClass(result).filter(type -> types.isPointerValue(type)).isPresent()) {
            callable.eachInput(input -> hasPlaceFor(Offer.of(input.type(), types, true), places)
                    ? input.with(Parameter.Effect.LASTING)
                    : input);
            return;
        }
        Need ofReceiver =
                receiver == null ? Need.NOTHING : need(places, result, new CppType.Reference(receiver, false));
        callable.withIf(ofReceiver == Need.SOURCE, Method.Flag.RESULT_KEEPS_THIS)
                .withIf(ofReceiver == Need.POINTERS, Method.Flag.RESULT_KEEPS_POINTERS)
                .eachInput(input -> switch (need(places, result, input.type())) {
                    case NOTHING -> input;
                    case POINTERS -> input.with(Parameter.Effect.RESULT_KEEPS_POINTERS);
                    case SOURCE -> input.with(Parameter.Effect.RESULT_KEEPS);
                });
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
                : types.registry().ofValue(result).flatMap(mapping -> mapping.ownedObject((Named) result));
        Optional<Named> object = types.asClass(pointee.orElse(result))
                .filter(types.declarations().classes()::containsKey);
        // Behind a pointer may be an object of any subclass.
        boolean hidden = pointee.isPresent()
                && object.filter(type -> types.classes().get(type).is(CppClass.Trait.ABSTRACT))
                        .isPresent();
        return hidden
                ? Layout.HIDDEN.places()
                : object.map(type -> types.layout(type).places()).orElse(Set.of());
    }

    private Need need(Set<Layout.Place> places, CppType result, CppType source) {
        Offer offer = Offer.of(source, types, true);
        boolean anything =
                places.stream().map(Layout.Place::target).anyMatch(Set.of(Layout.ANYTHING, Layout.VOID)::contains);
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

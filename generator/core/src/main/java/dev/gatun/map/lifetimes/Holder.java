package dev.gatun.map.lifetimes;

import dev.gatun.cpp.BodyEffect;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.map.types.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An object that may come to store the address of an argument.
 *
 * @param argument nothing for the receiver
 * @param isSubject whether the function is about it, so that it may store what its fields show no place for
 * @param hidden whether it has a state that the headers do not show
 */
record Holder(Optional<Argument> argument, Named type, Layout layout, boolean isSubject, boolean hidden) {
    /** How well the places of a holder suit an address. */
    enum Room {
        NONE,
        ONE,
        MANY,
        /** It has single places, and a container too. */
        BOTH;

        boolean hasContainer() {
            return this == MANY || this == BOTH;
        }

        static Room of(Stream<Layout.Place> places) {
            Set<Boolean> many = places.map(Layout.Place::many).collect(Collectors.toSet());
            return many.size() == 2 ? BOTH : many.isEmpty() ? NONE : many.contains(true) ? MANY : ONE;
        }
    }

    /** Returns the receiver or else, as in C, the first object that may change; and every other such object. */
    static List<Holder> of(
            Function function, Intent intent, @Nullable CppType receiver, List<Argument> arguments, Types types) {

        List<Holder> holders = new ArrayList<>();
        Optional<Argument> subject = Optional.empty();
        if (receiver == null) {
            subject = arguments.stream()
                    .filter(Argument::isMutableObject)
                    .findFirst()
                    .or(() -> arguments.stream()
                            .limit(1)
                            .filter(first -> first.object().isPresent() && first.isPointer() && intent.stores())
                            .findFirst());
        } else if (!(receiver instanceof CppType.Const) || intent.sets() || intent.adds()) {
            types.asClass(receiver)
                    .filter(types.declarations().classes()::containsKey)
                    .ifPresent(type -> holders.add(new Holder(
                            Optional.empty(),
                            type,
                            types.layout(type),
                            true,
                            function.is(Function.Trait.VIRTUAL)
                                    || types.layout(type).isHidden())));
        }
        for (Argument each : arguments) {
            boolean isSubject = subject.equals(Optional.of(each));
            if (isSubject || each.isMutableObject()) {
                Named type = each.object().orElseThrow();
                boolean hidden = isSubject
                        && Offer.placesBehindPointer(type, types).stream().anyMatch(Layout.Place::isUntyped);
                holders.add(new Holder(Optional.of(each), type, types.layout(type), isSubject, hidden));
            }
        }
        return holders;
    }

    boolean is(Argument other) {
        return argument.filter(own -> own.index() == other.index()).isPresent();
    }

    /** Returns whether it does more than own or count its state. */
    boolean pointsOutside() {
        return hidden || layout.places().stream().anyMatch(place -> !place.shared());
    }

    /** Returns its room for the address of an argument. With no body to go by, only an object's class counts, and not its parts. */
    Room roomFor(Argument given, Types types) {
        if (given.object().isEmpty() || (isSubject && given.body() != BodyEffect.UNKNOWN)) {
            return isSubject ? Room.of(layout.places().stream().filter(given.offer()::fits)) : Room.NONE;
        }
        Set<String> family = Argument.family(given.object().get(), types);
        boolean mayCastAway = !given.isConstant() || (given.isPointer() && argument.isEmpty());
        return Room.of(layout.places().stream()
                .filter(place -> family.contains(place.target()) && (place.constant() || mayCastAway)));
    }

    /** Returns its room for the addresses that an argument holds. */
    Room roomForPointersOf(Argument given) {
        return isSubject ? Room.of(layout.places().stream().filter(given.offer()::hasPointerFor)) : Room.NONE;
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.BodyEffect;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Variadic;
import dev.gatun.map.lifetimes.Holder.Room;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter.Effect;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Decides whether one holder keeps one argument, and for how long, from the evidence that the manual lists. */
record Keeping(Function function, Intent intent, List<Argument> arguments, Types types) {
    /** Returns the effects on the argument, which are none if the holder does not keep it. */
    Set<Effect> by(Holder holder, Argument given) {
        if (given.body() == BodyEffect.CAPTURED) {
            return Set.of(given.offer().own().isEmpty() ? Effect.POINTERS_KEPT : Effect.KEPT);
        }
        if (function.operatorSymbol().equals("=") && isOfOneClass(holder, given) && !given.isPointer()) {
            return given.offer().carriesPointers() ? Set.of(Effect.LATEST, Effect.COPIED) : Set.of();
        }
        Room room = holder.roomFor(given, types);
        if (room != Room.NONE || isAwaitedBy(holder, given) || (holder.isSubject() && mayHide(holder, given))) {
            return given.object().isPresent()
                    ? ofObject(holder, given, room)
                    : ofMemory(given, room, holder.layout().places());
        }
        Room forPointers = holder.roomForPointersOf(given);
        boolean copies = given.object()
                        .filter(type -> types.isOpaque(type)
                                || (type.name().isStandard() && !given.isConstant() && !intent.stores()))
                        .isEmpty()
                && (forPointers != Room.NONE
                        || (holder.hidden() && given.offer().carriesPointers() && !intent.reads()));
        // Arithmetic on two of a kind would otherwise gather what every operand has ever pointed to.
        boolean computes = isOfOneClass(holder, given)
                && !intent.copies()
                && (holder.argument().isPresent() || forPointers == Room.NONE);
        return copies && !computes ? ofPointers(given, forPointers) : Set.of();
    }

    /** Returns the effects on an argument that no object could hold, and that the library itself may. */
    Set<Effect> byLibrary(Argument given) {
        if (given.body() == BodyEffect.STORED_FOR_GOOD || given.body() == BodyEffect.CAPTURED) {
            return given.offer().own().isEmpty() || isValue(given)
                    ? Set.of()
                    : Set.of(intent.sets() && !isKeyed(given) ? Effect.LATEST : Effect.KEPT);
        }
        if (!isListener(given) && (!intent.stores() || computes() || isOutParameter(given))) {
            return Set.of();
        }
        if (isValue(given) || given.offer().own().isEmpty()) {
            return given.offer().carriesPointers() && (intent.sets() || intent.registers())
                    ? ofPointers(given, Room.NONE)
                    : Set.of();
        }
        if (given.object().isPresent()) {
            return intent.adds() ? Set.of(Effect.KEPT) : latest();
        }
        return given.isMemory() && !isHandle(given) ? ofMemory(given, Room.NONE, Set.of()) : Set.of();
    }

    /** Returns whether a name such as {@code add} or {@code select} is that of an operation on its arguments. */
    private boolean computes() {
        List<Named> classes = Stream.concat(Stream.of(function.result()), function.parameterTypes().stream())
                .flatMap(type -> Argument.objectBehind(type, types).or(() -> types.asClass(type.bare())).stream())
                .toList();
        return !intent.registers()
                && ((intent.adds() && intent.noun().isEmpty())
                        || classes.stream().distinct().count() < classes.size()
                        || types.asClass(function.result().bare())
                                .filter(_ -> !intent.before().isEmpty())
                                .isPresent());
    }

    private boolean isOutParameter(Argument given) {
        return !given.isPointer()
                && given.isMutableObject()
                && !intent.sets()
                && !intent.registers()
                && types.classes().isCopyable(given.object().orElseThrow());
    }

    /** Returns whether a holder may store an argument where its fields show no place for it. */
    private boolean mayHide(Holder holder, Argument given) {
        if (isListener(given)) {
            return true;
        }
        if (intent.reads()
                || !(given.isMemory() || given.input().fixed() instanceof Variadic || isObjectToKeep(given))) {
            return false;
        }
        if (isOfOneClass(holder, given)) {
            return holder.hidden()
                    && (intent.adds()
                            || intent.starts()
                            || !types.classes().isCopyable(holder.type())
                            || (intent.sets() && given.isPointer()));
        }
        boolean named = intent.stores() && given.body() == BodyEffect.UNKNOWN;
        return (holder.hidden() && (intent.sets() || !(given.input().fixed() instanceof Variadic)))
                || (named
                        && (holder.pointsOutside()
                                || (given.isPointer() && given.object().isPresent())));
    }

    /** The collector frees no C handle unless it is told to, and a standard container is as a rule there to be filled. */
    private boolean isObjectToKeep(Argument given) {
        return given.object()
                .filter(type -> !isValue(given)
                        && (intent.stores()
                                || !(types.isOpaque(type) || type.name().isStandard())))
                .isPresent();
    }

    /** Returns whether it is the way in which C++ passes a value to copy or to read. */
    private boolean isValue(Argument given) {
        return !given.isPointer()
                && given.isConstant()
                && given.object()
                        .map(type -> types.classes().isCopyable(type)
                                && !types.classes().get(type).is(CppClass.Trait.POLYMORPHIC))
                        .orElse(true);
    }

    /** An object that Java may have subclassed is given in order to be called, often later. */
    boolean isListener(Argument given) {
        return given.object().filter(types.classes()::isOverridable).isPresent();
    }

    private boolean isOfOneClass(Holder holder, Argument given) {
        return given.object()
                .or(() -> types.asClass(given.type().bare()))
                .filter(holder.type()::equals)
                .isPresent();
    }

    /** As in {@code write(request, stream, callback)}: a struct that points to the holder is in use until the callback runs. */
    private boolean isAwaitedBy(Holder holder, Argument given) {
        String owner = Layout.keyOf(holder.type());
        return holder.argument().isPresent()
                && given.isMutableObject()
                && !isOfOneClass(holder, given)
                && arguments.stream().anyMatch(Argument::isFunctionPointer)
                && types.layout(given.object().orElseThrow()).places().stream()
                        .anyMatch(place -> place.target().equals(owner));
    }

    private Set<Effect> ofObject(Holder holder, Argument given, Room room) {
        Named type = given.object().orElseThrow();
        Set<String> family = Argument.family(type, types);
        Set<String> deleted = given.isPointer() && holder.argument().isEmpty()
                ? holder.layout().deleted()
                : Set.of();
        if (family.stream().anyMatch(deleted::contains)) {
            return Set.of(Effect.KEPT, Effect.DELETED);
        }
        if (intent.sets()) {
            return Set.of(room == Room.MANY && !isKeyed(given) && arguments.size() > 1 ? Effect.KEPT : Effect.LATEST);
        }
        if (intent.adds()) {
            return deleted.contains(Layout.ANYTHING) && !given.isConstant()
                    ? Set.of(Effect.KEPT, Effect.MAY_BE_DELETED)
                    : Set.of(Effect.KEPT);
        }
        boolean isNode = types.layout(type).places().stream().anyMatch(place -> family.contains(place.target()));
        boolean hasRoomForAll = room.hasContainer() || (room == Room.ONE && isNode);
        if ((hasRoomForAll && !isOnlyRead(given)) || isAwaitedBy(holder, given)) {
            return Set.of(Effect.KEPT);
        }
        boolean read = room == Room.NONE
                && !intent.starts()
                && (given.isConstant() || !given.isPointer())
                && !types.classes().get(type).is(CppClass.Trait.POLYMORPHIC);
        return read ? Set.of(Effect.LATEST, Effect.READ) : latest();
    }

    private Set<Effect> ofMemory(Argument given, Room room, Set<Layout.Place> places) {
        if (room.hasContainer() && isVariable(given, places)) {
            return Set.of(Effect.KEPT, Effect.WRITTEN_LATER);
        }
        boolean shown = room != Room.NONE && given.body() != BodyEffect.UNKNOWN;
        // The user data of a callback lasts as long as that does.
        boolean userData = given.isVoidPointer()
                && !given.isConstant()
                && (intent.adds() || intent.creates())
                && arguments.stream().anyMatch(Argument::isFunctionPointer);
        Set<Effect> effects = EnumSet.noneOf(Effect.class);
        if (intent.sets()) {
            effects.add(hasTextKey() && !given.isVoidPointer() ? Effect.RECENT : Effect.LATEST);
        } else if (userData || (room.hasContainer() && (shown || intent.adds()))) {
            effects.add(Effect.KEPT);
        } else if (shown || intent.adds() || (room.hasContainer() && !isOnlyRead(given))) {
            effects.add(Effect.RECENT);
        } else {
            effects.addAll(latest());
        }
        boolean isString = !given.isMemory() && !given.isConstant() && room != Room.NONE;
        boolean hasPlace = room != Room.NONE && (isString || given.isWritableFrom(places));
        if (hasPlace && (shown || intent.sets())) {
            effects.add(Effect.WRITTEN_LATER);
        }
        return effects;
    }

    /** As in {@code define(name, double*)}, on a class that has a container of just such pointers. */
    private boolean isVariable(Argument given, Set<Layout.Place> places) {
        return given.body() == BodyEffect.UNKNOWN
                && !intent.reads()
                && (intent.adds() || hasTextKey())
                && given.type().bare() instanceof CppType.Pointer(Builtin number)
                && number != Builtin.VOID
                && !Layout.keyOf(number).equals(Layout.BYTES)
                && places.stream()
                        .anyMatch(place -> place.many()
                                && !place.constant()
                                && place.target().equals(Layout.keyOf(number)));
    }

    private Set<Effect> ofPointers(Argument given, Room room) {
        boolean many = room.hasContainer();
        if (intent.copies() && !hasTextKey()) {
            return Set.of(Effect.LATEST, Effect.COPIED);
        }
        boolean takenOver = StandardTypes.is(given.type().bare(), "unique_ptr");
        if (takenOver || (many && (intent.adds() || given.body() != BodyEffect.UNKNOWN))) {
            return Set.of(Effect.POINTERS_KEPT);
        }
        boolean several = intent.adds() || intent.sets() || (many && !isOnlyRead(given));
        return several ? Set.of(Effect.RECENT, Effect.COPIED) : Set.of(Effect.LATEST, Effect.COPIED);
    }

    private Set<Effect> latest() {
        return intent.sets() ? Set.of(Effect.LATEST) : Set.of(Effect.LATEST, Effect.MAY_ADD);
    }

    private boolean isOnlyRead(Argument given) {
        return intent.reads() && given.body() == BodyEffect.UNKNOWN;
    }

    /** Returns whether a setter takes a name and then a value. The number after a string is most often its length. */
    private boolean hasTextKey() {
        return arguments.stream()
                .anyMatch(key -> key.isText()
                        && arguments.stream()
                                .skip(key.index() + 1L)
                                .anyMatch(value -> !(value.type().bare() instanceof Builtin)));
    }

    private boolean isKeyed(Argument given) {
        return arguments.stream().anyMatch(key -> isIndexOf(key, given));
    }

    /** Returns whether one argument tells which of several places another goes to. */
    boolean isIndexOf(Argument key, Argument given) {
        boolean before = key.index() < given.index();
        if (key.type() instanceof CppType.Reference out && out.isMutable()) {
            return false;
        }
        if (key.type().bare() instanceof Named named && named.kind() == Named.Kind.ENUM) {
            return true;
        }
        List<String> words = Intent.wordsOf(key.name());
        boolean named = words.stream()
                .anyMatch(
                        Set.of("channel", "i", "id", "idx", "index", "key", "port", "slot", "unit", "which")::contains);
        if (key.type().bare() instanceof Builtin number) {
            boolean size = key.name().matches("(?i)\\w*(size|len|length|count|bytes)");
            return number.isInteger() && number != Builtin.BOOL && !size && (named || (before && intent.sets()));
        }

        return before
                && intent.sets()
                && (isHandle(key) || ((key.isText() || (named && key.isPointer())) && !given.isText()));
    }

    /** Some libraries have {@code void*} for the handle that a function takes first. */
    private boolean isHandle(Argument given) {
        return given.index() == 0
                && arguments.size() > 2
                && given.isVoidPointer()
                && function.kind() == Function.Kind.FREE
                && intent.sets();
    }
}

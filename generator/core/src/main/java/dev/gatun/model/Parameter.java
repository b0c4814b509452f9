package dev.gatun.model;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Wrapper;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A parameter of a Java method, and what a call does to the lifetime of its argument.
 *
 * @param byDefault the C++ for its default, if a null is to stand for that, and otherwise nothing
 */
public record Parameter(String name, Crossing crossing, Set<Effect> effects, String byDefault) {
    public enum Effect {
        /** The receiver, or else the library, holds on to it. */
        KEPT,
        /** It is copied into the receiver, which holds on to whatever it points to. */
        POINTERS_KEPT,
        /** The result may point into it. */
        RESULT_KEEPS,
        /** The result may point to whatever it does. */
        RESULT_KEEPS_POINTERS,
        /** The receiver keeps it, and deletes it in its own destructor. */
        DELETED,
        /** The first argument of a function with no receiver holds on to it. */
        KEPT_BY_FIRST,
        /** It comes to point to the new object or the receiver, as a parent does to its child. */
        PARENT,
        /** As a parent, it deletes that child in its own destructor. */
        DELETES_CHILD,
        /** It replaces what a field pointed to. */
        SETS_FIELD,
        /** The receiver becomes a view of it. */
        VIEWED,
        /** The native copy that is made of it outlasts the call. */
        LASTING,
        /** For an override, the next argument is the number of its bytes. */
        COUNTED;

        /** Returns whether it concerns only what the argument points to, and not the argument itself. */
        public boolean isOfPointers() {
            return this == POINTERS_KEPT || this == RESULT_KEEPS_POINTERS;
        }
    }

    public Parameter {
        // A number has no lifetime.
        effects = crossing.isWord() ? Set.of() : Set.copyOf(effects);
    }

    public Parameter(String name, Crossing crossing, Set<Effect> effects) {
        this(name, crossing, effects, "");
    }

    public Parameter(String name, Crossing crossing) {
        this(name, crossing, Set.of());
    }

    public boolean is(Effect effect) {
        return effects.contains(effect);
    }

    /** Returns whether a null gives the default. For a number or an enum, the word that would say so is a value. */
    public boolean takesNullAsDefault() {
        return !byDefault.isEmpty() && !Wrapper.strip(crossing).isWord() && !(crossing.javaType() instanceof Primitive);
    }

    /** Returns whether C++ goes on using a copy of an array, to which it may write where Java does not see it. */
    public boolean losesLaterWrites() {
        return crossing instanceof Buffer buffer
                && buffer.form() == Buffer.Form.ARRAY
                && !buffer.constant()
                && !buffer.reference()
                && (is(Effect.KEPT) || is(Effect.SETS_FIELD));
    }

    /** Returns whether it is text that C++ lends to a callback, which can also have it as a pointer. */
    public boolean isLentText() {
        return crossing instanceof CallbackText text && text.form() != CallbackText.Form.FORMATTED;
    }

    public Parameter named(String other) {
        return new Parameter(other, crossing, effects, byDefault);
    }

    public Parameter with(Effect effect) {
        Set<Effect> more = EnumSet.of(effect);
        more.addAll(effects);
        return new Parameter(name, crossing, more, byDefault);
    }

    public Parameter without(Effect effect) {
        return new Parameter(
                name, crossing, effects.stream().filter(each -> each != effect).collect(Collectors.toSet()), byDefault);
    }
}

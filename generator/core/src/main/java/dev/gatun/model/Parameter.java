package dev.gatun.model;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Wrapper;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A parameter of a Java method, and what a call does to the lifetime of its argument.
 *
 * @param byDefault the C++ for its default, if a null is to stand for that, and otherwise nothing
 */
public record Parameter(String name, Crossing crossing, Set<Effect> effects, String byDefault) {
    public enum Effect {
        /** The holders keep it until it is removed. They are the receiver and what {@link #HOLDS}, or else the library. */
        KEPT,
        /** It is copied into the holders, which keep whatever it points to. */
        POINTERS_KEPT,
        /** The holders keep it until the next call replaces it. A function pointer stays for good unless it runs during the call. */
        LATEST,
        /** The holders keep the objects that it brings, and the last few megabytes of raw memory. */
        RECENT,
        /** Beside one of those two: only what it points to is kept. */
        COPIED,
        /** Beside {@link #LATEST}: nothing shows that the call replaces the one before, so the runtime looks for signs that it adds. */
        MAY_ADD,
        /** Beside {@link #LATEST}: the call probably only reads it, so a long chain of such objects may be cut. */
        READ,
        /** Its value tells which of the latest arguments a call replaces. */
        INDEX,
        /** It is one of the holders. */
        HOLDS,
        /** The holders give it up. */
        REMOVED,
        /** It and the first holder exchange what they point to. */
        SWAPPED,
        /** Neither the result nor the new object points into it. */
        NOT_KEPT,
        /** C++ may write to its memory after the call, so it is never a copy. */
        WRITTEN_LATER,
        /** It is a {@code std::function} that the receiver may store. */
        HANDLER,
        /** The call points it at something, which counts as a result. */
        FILLED,
        /** It is a C handle, which the call frees. */
        FREED,
        /** It is a C handle, to which the call takes one more reference. */
        RETAINED,
        /** The result may point into it. */
        RESULT_KEEPS,
        /** The result may point to whatever it does. */
        RESULT_KEEPS_POINTERS,
        /** The receiver keeps it, and deletes it in its own destructor. */
        DELETED,
        /** The receiver keeps it, and has a hidden destructor that may delete it. */
        MAY_BE_DELETED,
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
        COUNTED,
        /** The header forbids a null pointer. */
        NON_NULL,
        /** It allows one. */
        NULLABLE
    }

    public Parameter {
        // A number has no lifetime.
        effects = !crossing.isWord()
                ? Set.copyOf(effects)
                : effects.contains(Effect.INDEX) ? Set.of(Effect.INDEX) : Set.of();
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

    public boolean isAny(Effect... some) {
        return Stream.of(some).anyMatch(effects::contains);
    }

    /** Returns whether its holders keep what it points to, and not the argument itself. */
    public boolean lendsOnlyPointers() {
        return is(Effect.COPIED) || (is(Effect.POINTERS_KEPT) && !is(Effect.KEPT));
    }

    /** Returns whether a null gives the default. For a number or an enum, the word that would say so is a value. */
    public boolean takesNullAsDefault() {
        return !byDefault.isEmpty() && !Wrapper.strip(crossing).isWord() && !(crossing.javaType() instanceof Primitive);
    }

    /** Returns whether C++ goes on using a copy of an array or a string, to which it may write where Java does not see it. */
    public boolean losesLaterWrites() {
        return crossing instanceof Buffer buffer
                ? buffer.form() == Buffer.Form.ARRAY
                        && !buffer.constant()
                        && !buffer.reference()
                        && isAny(Effect.KEPT, Effect.SETS_FIELD, Effect.WRITTEN_LATER)
                : crossing instanceof EditableText && is(Effect.WRITTEN_LATER);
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

package dev.gatun.model;

import dev.gatun.crossing.Crossing;
import java.util.EnumSet;
import java.util.Set;

/** A parameter of a Java method, and what a call does to the lifetime of its argument. */
public record Parameter(String name, Crossing crossing, Set<Effect> effects) {
    public enum Effect {
        /** The receiver, or else the library, holds on to it. */
        KEPT,
        /** It replaces what a field pointed to. */
        SETS_FIELD,
        /** The receiver becomes a view of it. */
        VIEWED,
        /** The native copy that is made of it outlasts the call. */
        LASTING
    }

    public Parameter {
        // A number has no lifetime.
        effects = crossing.isWord() ? Set.of() : Set.copyOf(effects);
    }

    public Parameter(String name, Crossing crossing) {
        this(name, crossing, Set.of());
    }

    public boolean is(Effect effect) {
        return effects.contains(effect);
    }

    public Parameter with(Effect effect) {
        Set<Effect> more = EnumSet.of(effect);
        more.addAll(effects);
        return new Parameter(name, crossing, more);
    }
}

package dev.gatun.cpp;

import java.util.List;
import java.util.Set;

/**
 * A class, struct or union. Its members are in {@link Declarations}.
 *
 * @param bases the public ones
 * @param ownArguments how many template arguments differ from their defaults
 */
public record CppClass(Named type, Set<Trait> traits, List<Base> bases, int ownArguments, Origin origin) {
    public enum Trait {
        COMPLETE,
        TRIVIALLY_COPYABLE,
        TRIVIALLY_DESTRUCTIBLE,
        POLYMORPHIC,
        VIRTUAL_DESTRUCTOR,
        ABSTRACT,
        FINAL,
        /** Its own {@code operator new} is deleted or private, as for a guard that belongs on the stack. */
        FORBIDS_NEW,
        /** Some field, however private, may point to memory that the object does not own. */
        HOLDS_POINTERS,
        /** Some of its fields share their memory, as those of a union do. */
        OVERLAPPING,
        /** Its members were read; otherwise it is only constructed, copied and destroyed. */
        IN_SCOPE
    }

    public record Base(Named type, boolean virtual) {}

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}

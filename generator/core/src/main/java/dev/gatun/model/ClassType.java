package dev.gatun.model;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.ClassName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A C++ class, struct or union. */
public record ClassType(
        String name,
        String cppName,
        CppType cppType,
        @Nullable Base base,
        Set<Trait> traits,
        Iteration iteration,
        boolean deprecated)
        implements Declaration.Type {
    public ClassType {
        cppType = cppType.stored();
    }

    /** The base that is the Java superclass. */
    public record Base(ClassName name, CppType cppType) {
        public Base {
            cppType = cppType.stored();
        }
    }

    public enum Trait {
        /** It is incomplete, so it is only ever pointed to. */
        OPAQUE,
        INDESTRUCTIBLE,
        /** Its bytes may be copied, zeroed and indexed. */
        TRIVIAL,
        /** It owns nothing, and may point into other objects. */
        REFERS,
        RESIZABLE,
        THREAD_BOUND,
        /** It has only constructors and a destructor, so its life is its whole purpose, and the collector leaves it alone. */
        GUARD,
        VIRTUAL_BASE,
        SHARES_FROM_THIS,
        /** It is made and freed with the global operators, because it forbids its own. */
        GLOBAL_NEW,
        /** One that Java constructs is of no use to the library. */
        MADE_BY_LIBRARY,
        /** Its {@code get()} waits for a result. */
        FUTURE,
        /** A call may point one of its Java objects at another, so Java needs a way to make a null one. */
        FILLED_IN,
        /** Java constructs a C++ subclass, its peer, that calls Java's overrides. */
        OVERRIDABLE
    }

    /** Through which of its methods Java iterates over it. */
    public enum Iteration {
        NONE(),
        INDEXED(Role.GET, Role.SIZE),
        COPIED(Role.CONTENTS),
        ENTRIES(Role.KEYS, Role.VALUES),
        /** From {@code begin()} to {@code end()}, with a cursor that is a word to Java. */
        RANGE(Role.CURRENT, Role.OPEN, Role.ADVANCE),
        RANGE_OF_PAIRS(Role.CURRENT_KEY, Role.CURRENT_VALUE, Role.OPEN, Role.ADVANCE);

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<Role> roles;

        Iteration(Role... roles) {
            this.roles = List.of(roles);
        }

        /** Returns the roles of those methods, from the ones that give the elements. */
        public List<Role> roles() {
            return roles;
        }
    }

    @Override
    public ClassType asDeprecated() {
        return new ClassType(name, cppName, cppType, base, traits, iteration, true);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}

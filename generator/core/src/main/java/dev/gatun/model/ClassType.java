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
        NONE(""),
        INDEXED("get(long) size()"),
        COPIED("get()"),
        ENTRIES("keys() values()"),
        /** From {@code begin()} to {@code end()}, with a cursor that is a word to Java. */
        RANGE("$current(long) $open() $advance(long)"),
        RANGE_OF_PAIRS("$key(long) $value(long) $open() $advance(long)");

        private final String methods;

        Iteration(String methods) {
            this.methods = methods;
        }

        /** Returns their signatures. */
        public List<String> methods() {
            return methods.isEmpty() ? List.of() : List.of(methods.split(" ", -1));
        }
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}

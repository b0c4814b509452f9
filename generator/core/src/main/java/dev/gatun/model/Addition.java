package dev.gatun.model;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Primitive;
import java.util.List;

/** A part of the public API that is written in Java alone. No thunk is behind it, and no C++ name. */
public sealed interface Addition extends Declaration {
    /** What the function pointers extend that stand for any function. */
    ClassName ANY_FUNCTION = new ClassName("dev.gatun.runtime", "AnyFunction");

    @Override
    default String cppName() {
        return "";
    }

    @Override
    default boolean deprecated() {
        return false;
    }

    /** The kinds of member. The types of a view or a future are those of its class's methods with {@linkplain Role roles}. */
    enum Kind {
        /** The constructor of a null handle, for a call to fill in. */
        NULL_HANDLE("new()"),
        /** JavaCPP's cast. */
        CAST("new(org.bytedeco.javacpp.Pointer)"),
        NULL_POINTER("nullPointer()"),
        WRAP("wrap(org.bytedeco.javacpp.Pointer)"),
        /** The cast of a function pointer that C handed out under another type. */
        WRAP_FUNCTION("wrap(dev.gatun.runtime.AnyFunction)"),
        /** The constant of an enum that has a value. */
        OF("of(long)"),
        ADOPT("adopt(org.bytedeco.javacpp.Pointer)"),
        POSITION("position(long)"),
        GET_POINTER("getPointer(long)"),
        AS_LIST("asList()"),
        AS_SET("asSet()"),
        AS_MAP("asMap()"),
        COMPLETABLE_FUTURE("toCompletableFuture()"),
        /** Tells an enum's constants from the objects that stand for its other values. */
        IS_LISTED("isListed()"),
        /** The two conversions of an enum of flags. */
        SET_OF("setOf(long)"),
        BITS_OF("bitsOf(java.util.Set)"),
        /** The nested class that Java throws for a C++ exception of its class, or for a status of its enum. */
        THROWN("Thrown"),
        /** The nested twin of a functional interface that gets its text as a pointer. */
        RAW("Raw");

        private final String signature;

        Kind(String signature) {
            this.signature = signature;
        }

        /** Returns it as {@link Method#signature} would, or the name of a nested type. */
        public String signature() {
            return signature;
        }
    }

    /** A method, a constructor or a nested type. */
    record OfType(String owner, Kind kind) implements Addition {
        @Override
        public String key() {
            return owner + "#" + kind.signature();
        }
    }

    /**
     * An interface of a type, or the superclass of a global class.
     *
     * @param owner for a global class, its qualified name
     */
    record Supertype(String owner, ClassName type) implements Addition {
        @Override
        public String key() {
            return owner + "#is " + type.qualified();
        }
    }

    /**
     * A method of {@code Pointer} or {@code Object} that a call of a C++ member would reach, and that so stands in for it.
     *
     * @param target the signature of the method that it calls, or nothing if it cannot and so throws
     */
    record Forwarder(String owner, InheritedMethod method, String target) implements Addition {
        @Override
        public String key() {
            return owner + "#" + method.signature();
        }
    }

    /** The mark of an API in Java style. */
    record Styled(List<String> prefixes) implements Addition {
        public static final String KEY = "#style";

        @Override
        public String key() {
            return KEY;
        }

        @Override
        public String owner() {
            return "";
        }
    }

    /** The {@code toString} of a plain struct. */
    record Description(String owner, List<Field> fields) implements Addition {
        /** The {@code length} is that of an array, and otherwise zero. */
        public record Field(String getter, Shown shown, int length) {}

        public enum Shown {
            VALUE,
            ADDRESS,
            ELEMENTS,
            TEXT
        }

        @Override
        public String key() {
            return owner + "#toString()";
        }
    }

    /** The record of a function's outputs. The method that returns it has its components. */
    record Outcome(String name) implements TopLevel {}

    /** The class that holds the {@code Thrown} of a status which is only a typedef of a number. */
    record StatusType(String name, String typedef, Primitive primitive) implements TopLevel {}

    /** A type of the main package. */
    sealed interface TopLevel extends Addition {
        String name();

        @Override
        default String key() {
            return name();
        }

        @Override
        default String owner() {
            return "";
        }
    }

    /**
     * A second name for a functional interface that no typedef names, after a parameter that takes one.
     *
     * @param place that parameter, as {@code Class.method#0}. A later reading finds the name by this
     */
    record CallbackName(String name, ClassName type, String place) implements TopLevel {}

    /** The interface of all the classes that C++ converts to {@code target} implicitly. */
    record Conversion(ClassName target) implements TopLevel {
        @Override
        public String name() {
            return Convertible.interfaceFor(target).path();
        }
    }
}

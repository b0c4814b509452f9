package dev.gatun.crossing;

import dev.gatun.cpp.CppType;

/**
 * An object of a generated class.
 *
 * @param dependency that of an object which a call makes
 * @param globalNew whether the class forbids its own {@code operator new}, so that the global one must be named
 */
public record Instance(
        ClassName javaType, CppType cppClass, Mode mode, boolean constant, Dependency dependency, boolean globalNew)
        implements Crossing {
    public enum Mode {
        REFERENCE,
        POINTER,
        /** By value or rvalue reference; an argument is copied. */
        COPY,
        /** By value or rvalue reference; an argument cannot be copied, so it is moved from. */
        MOVE,
        /** A pointer from {@code new}, which Java takes. */
        OWNED,
        /** A pointer to another part of the same object. */
        ALIAS,
        /** An array that {@code gatun::new_array} made. */
        ARRAY
    }

    public Instance {
        cppClass = cppClass.stored();
    }

    public Instance with(Dependency other) {
        return new Instance(javaType, cppClass, mode, constant, other, globalNew);
    }

    /** Returns the class with its {@code const}. */
    public CppType qualified() {
        return constant ? CppType.constant(cppClass) : cppClass;
    }

    public boolean isNullable() {
        return mode == Mode.POINTER || mode == Mode.OWNED;
    }

    @Override
    public Exposure exposure() {
        // However a view is passed, what it looks at may be handed on.
        if (dependency == Dependency.VIEW) {
            return Exposure.MUTABLE;
        }
        if (mode == Mode.COPY || mode == Mode.MOVE) {
            return dependency == Dependency.NONE ? Exposure.COPIED : Exposure.CONSTANT;
        }
        return constant ? Exposure.CONSTANT : Exposure.MUTABLE;
    }
}

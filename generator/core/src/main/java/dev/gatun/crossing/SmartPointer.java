package dev.gatun.crossing;

import dev.gatun.cpp.CppType;
import org.jspecify.annotations.Nullable;

/**
 * A smart pointer, as the object that it points to.
 *
 * @param cppType the pointee for the standard's pointers, and the pointer itself for any other
 * @param retainer for an object that counts its own references, the static member of the pointer's class that makes one
 *     more pointer to it. It is empty if the constructor does that, and null for other pointers
 * @param byReference whether the argument must be a const lvalue, as a template that takes {@code T&} needs
 */
public record SmartPointer(
        ClassName javaType,
        Kind kind,
        CppType cppType,
        @Nullable String retainer,
        boolean byReference) implements Crossing {
    public enum Kind {
        SHARED,
        UNIQUE,
        /** A raw pointer that the function takes over, as if it were a {@code unique_ptr}. */
        CONSUMED,
        /** A reference to a {@code unique_ptr}, which keeps its object. */
        BORROWED,
        /** A {@code unique_ptr} with a deleter, as an argument that the call takes over. */
        MOVED,
        /** A library's own, or a {@code unique_ptr} with a deleter as a result. */
        OTHER
    }

    public SmartPointer {
        cppType = cppType.stored();
    }

    public SmartPointer(ClassName javaType, Kind kind, CppType cppType) {
        this(javaType, kind, cppType, null, false);
    }

    /** Returns whether C++ becomes the only owner of an argument. */
    public boolean takesObject() {
        return kind == Kind.UNIQUE || kind == Kind.CONSUMED || kind == Kind.MOVED;
    }

    /** Returns this as the argument for a const reference. */
    public SmartPointer asReference() {
        return new SmartPointer(javaType, kind, cppType, retainer, kind != Kind.BORROWED);
    }

    @Override
    public Exposure exposure() {
        return takesObject() ? Exposure.COPIED : Exposure.MUTABLE;
    }
}

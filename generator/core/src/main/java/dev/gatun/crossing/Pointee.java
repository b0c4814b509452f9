package dev.gatun.crossing;

import org.jspecify.annotations.Nullable;

/** What a raw pointer points to: JavaCPP's class for it, and the Java array with the same elements. */
public enum Pointee {
    BOOL("BoolPointer", Primitive.BOOLEAN),
    BYTE("BytePointer", Primitive.BYTE),
    SHORT("ShortPointer", Primitive.SHORT),
    INT("IntPointer", Primitive.INT),
    LONG("LongPointer", Primitive.LONG),
    C_LONG("CLongPointer", Primitive.LONG),
    C_UNSIGNED_LONG("CLongPointer", Primitive.LONG),
    SIZE("SizeTPointer", Primitive.LONG),
    FLOAT("FloatPointer", Primitive.FLOAT),
    DOUBLE("DoublePointer", Primitive.DOUBLE),
    POINTER("PointerPointer", null),
    VOID("Pointer", null);

    private final String pointerClass;
    private final @Nullable Primitive element;

    Pointee(String pointerClass, @Nullable Primitive element) {
        this.pointerClass = pointerClass;
        this.element = element;
    }

    public boolean hasArray() {
        return element != null;
    }

    public ClassName pointerClass() {
        return new ClassName(ClassName.POINTER.javaPackage(), pointerClass);
    }

    /** Returns the element of its Java array, if it {@link #hasArray has one}. */
    public Primitive element() {
        if (element == null) {
            throw new IllegalArgumentException("Java has no array for a " + pointerClass);
        }
        return element;
    }
}

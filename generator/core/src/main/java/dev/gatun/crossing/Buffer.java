package dev.gatun.crossing;

import dev.gatun.cpp.CppType;
import java.util.List;

/**
 * Raw memory: a pointer, or a non-const reference, to anything that has no generated class.
 *
 * @param target what is pointed or referred to
 * @param constant whether C++ promises not to write to it
 */
public record Buffer(Form form, Pointee pointee, CppType target, boolean constant, boolean reference)
        implements Crossing {
    public static final ClassName SEGMENT = new ClassName("java.lang.foreign", "MemorySegment");

    public enum Form {
        POINTER,
        ARRAY,
        SEGMENT,
        /** A direct buffer of {@code java.nio}. */
        NIO
    }

    public Buffer {
        target = target.stored();
    }

    public Buffer as(Form other) {
        return new Buffer(other, pointee, target, constant, reference);
    }

    @Override
    public JavaType javaType() {
        return switch (form) {
            case POINTER ->
                pointee == Pointee.POINTER
                        ? new JavaType.Generic(pointee.pointerClass(), List.of(new JavaType.Wildcard()))
                        : pointee.pointerClass();
            case ARRAY -> new JavaType.ArrayOf(pointee.element());
            case NIO ->
                new ClassName(
                        "java.nio",
                        pointee == Pointee.VOID
                                ? "Buffer"
                                : pointee.element().boxed().path().replace("Integer", "Int") + "Buffer");
            case SEGMENT -> SEGMENT;
        };
    }

    @Override
    public Exposure exposure() {
        return form == Form.ARRAY ? Exposure.NONE : constant ? Exposure.CONSTANT : Exposure.MUTABLE;
    }

    @Override
    public boolean makesTemporary() {
        return form == Form.ARRAY;
    }
}

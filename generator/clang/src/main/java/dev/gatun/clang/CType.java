package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * A C type in one of libclang's signatures, whose values are of class {@code T} in Java.
 *
 * @param decoder makes a {@code T} of what a downcall returned
 */
record CType<T>(MemoryLayout layout, Function<Object, T> decoder) {
    /** What a {@code void} function returns. */
    record NoResult() {}

    static final CType<NoResult> VOID = new CType<>(MemoryLayout.structLayout(), _ -> new NoResult());

    /** An {@code int}, an {@code unsigned} or an enum. */
    static final CType<Integer> INT = new CType<>(JAVA_INT, value -> (Integer) value);

    /** An {@code int} or an {@code unsigned} that stands for yes or no. */
    static final CType<Boolean> FLAG = new CType<>(JAVA_INT, value -> (Integer) value != 0);

    static final CType<Long> LONG_LONG = new CType<>(JAVA_LONG, value -> (Long) value);
    static final CType<Double> DOUBLE = new CType<>(JAVA_DOUBLE, value -> (Double) value);

    /** Any pointer, including opaque handles such as {@code CXFile}. One that C returns has no size. */
    static final CType<MemorySegment> POINTER = new CType<>(ADDRESS, value -> MemorySegment.ofAddress((Long) value));

    static <S extends CStruct> CType<S> struct(StructLayout layout, Function<long[], S> constructor) {
        return new CType<>(layout, value -> constructor.apply(((MemorySegment) value).toArray(JAVA_LONG)));
    }

    /**
     * Returns the simplest layout that is passed as this one is. On every supported host, a pointer is passed like a
     * 64-bit integer, and a struct of integers and pointers like any other of its size.
     */
    MemoryLayout passedAs() {
        if (layout instanceof StructLayout) {
            int words = (int) (layout.byteSize() / Long.BYTES);
            return MemoryLayout.structLayout(
                    Collections.nCopies(words, JAVA_LONG).toArray(MemoryLayout[]::new));
        }
        return layout.equals(ADDRESS) ? JAVA_LONG : layout;
    }

    /** Returns a value in the form that {@link #passedAs} calls for. */
    static Object encode(Object value) {
        if (value instanceof CStruct struct) {
            return struct.bytes();
        }
        if (value instanceof MemorySegment pointer) {
            return pointer.address();
        }
        return value instanceof Boolean flag ? (flag ? 1 : 0) : value;
    }

    /** Copies an array of structs of this type out of libclang's memory. */
    List<T> array(MemorySegment first, int count) {
        long size = layout.byteSize();
        MemorySegment all = first.reinterpret(size * count);
        List<T> elements = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            elements.add(decoder.apply(all.asSlice(size * i, size)));
        }
        return elements;
    }

    /** Copies the struct of this type that a pointer points to. */
    T at(MemorySegment pointer) {
        return array(pointer, 1).getFirst();
    }
}

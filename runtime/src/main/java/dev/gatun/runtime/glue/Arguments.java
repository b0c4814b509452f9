package dev.gatun.runtime.glue;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What a method in Java style supplies to a function of C: the lengths of its arguments, and their elements side by side. */
public final class Arguments {
    private Arguments() {}

    public static byte @Nullable [] bytes(@Nullable String text) {
        return text == null ? null : text.getBytes(UTF_8);
    }

    /** Takes an array, a buffer or null. */
    public static int length(@Nullable Object elements) {
        return elements == null
                ? 0
                : elements instanceof Buffer buffer ? buffer.remaining() : Array.getLength(elements);
    }

    /** Likewise for a count of a narrow type. */
    public static int length(@Nullable Object elements, int most) {
        int length = length(elements);
        if (length > most) {
            throw new IllegalArgumentException("This function can take " + most + " elements, and was given " + length);
        }
        return length;
    }

    /** Copies structs to one native array. A null among them is all zeros. */
    public static <T extends NativeObject> @Nullable T pack(
            @Nullable T @Nullable [] structs, LongFunction<T> newArray) {
        if (structs == null) {
            return null;
        }
        T packed = newArray.apply(Math.max(1, structs.length));
        int size = packed.sizeof();
        for (int i = 0; i < structs.length; i++) {
            T struct = structs[i];
            if (struct != null) {
                copy(Pointers.nonNull(Pointers.of(struct)), Pointers.of(packed) + (long) i * size, size);
            }
        }
        Calls.keep(structs);
        return packed;
    }

    /** Brings back what the function wrote. A null gives way to an element of the native array. */
    public static <T extends NativeObject> void unpack(@Nullable T packed, @Nullable T @Nullable [] structs) {
        for (int i = 0; packed != null && structs != null && i < structs.length; i++) {
            T struct = structs[i];
            if (struct == null) {
                structs[i] = packed.getPointer(i);
            } else {
                copy(Pointers.of(packed) + (long) i * packed.sizeof(), Pointers.of(struct), packed.sizeof());
            }
        }
        Calls.keep(packed);
        Calls.keep(structs);
    }

    private static void copy(long from, long to, int bytes) {
        int at = 0;
        for (; at + Long.BYTES <= bytes; at += Long.BYTES) {
            Memory.put64(to + at, Memory.get64(from + at));
        }
        for (; at < bytes; at++) {
            Memory.put8(to + at, Memory.get8(from + at));
        }
    }
}

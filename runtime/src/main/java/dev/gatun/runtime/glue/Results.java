package dev.gatun.runtime.glue;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Array;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads the blocks that thunks return, and releases them. */
public final class Results {
    private Results() {}

    public static String string(long block) {
        return new String(bytes(block), UTF_8);
    }

    public static @Nullable String cString(long block) {
        return block == 0 ? null : string(block);
    }

    public static byte[] bytes(long block) {
        byte[] bytes = new byte[Block.count(block)];
        Element.BYTE.read(block + Block.PAYLOAD, bytes);
        Block.release(block);
        return bytes;
    }

    /** Returns an array of the element's Java type. */
    public static Object primitives(long block, Element element) {
        Object array = Array.newInstance(element.javaType(), Block.count(block));
        element.read(block + Block.PAYLOAD, array);
        Block.release(block);
        return array;
    }

    /** Returns a block's words as an array of {@code int}, {@code long} or {@code double}. */
    public static Object numbers(long block, Class<?> type) {
        LongStream words = LongStream.of((long[]) primitives(block, Element.LONG));
        if (type == double.class) {
            return words.mapToDouble(Double::longBitsToDouble).toArray();
        }
        return type == int.class ? words.mapToInt(word -> (int) word).toArray() : words.toArray();
    }

    public static <T extends @Nullable Object> T[] elements(
            long block, IntFunction<T[]> newArray, LongFunction<T> fromWord) {
        long[] words = (long[]) primitives(block, Element.LONG);
        T[] values = newArray.apply(words.length);
        for (int i = 0; i < words.length; i++) {
            values[i] = fromWord.apply(words[i]);
        }
        return values;
    }

    public static <T extends @Nullable Object> @Nullable T optional(long block, LongFunction<T> fromWord) {
        return block == 0 ? null : fromWord.apply(((long[]) primitives(block, Element.LONG))[0]);
    }
}

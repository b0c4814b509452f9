package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.lifetimes.Wrappers;
import java.lang.reflect.Array;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads the blocks that thunks return, and releases them. */
public final class Results {
    private Results() {}

    /** Returns the argument that C++ gave back, and drops the second Java object that was made for it. */
    @SuppressWarnings("ReferenceEquality")
    public static <T extends NativeObject> @Nullable T insteadOf(@Nullable NativeObject result, @Nullable T argument) {
        if (result != null && result != argument) {
            Wrappers.dropIfShared(result);
        }
        return result == null ? null : argument;
    }

    public static String string(long block) {
        return Block.takeString(block);
    }

    public static byte[] bytes(long block) {
        return Block.takeBytes(block);
    }

    public static @Nullable String cString(long block) {
        return block == 0 ? null : string(block);
    }

    /** Returns an array of the element's Java type. */
    public static Object primitives(long block, Element element) {
        try {
            Object array = Array.newInstance(element.javaType(), Block.count(block));
            element.read(Block.elements(block), array);
            return array;
        } finally {
            Block.release(block);
        }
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
        int taken = 0;
        try {
            T[] values = newArray.apply(Block.count(block));
            for (int i = 0; i < values.length; i++) {
                values[i] = fromWord.apply(Block.word(block, taken++));
            }
            return values;
        } catch (RuntimeException | Error e) {
            discard(block, taken, fromWord);
            throw e;
        } finally {
            Block.release(block);
        }
    }

    /** Only converting a word frees what it stands for, or hands that to the collector. */
    private static void discard(long block, long from, LongFunction<? extends @Nullable Object> fromWord) {
        for (long i = from; i < Memory.get64(block + Block.COUNT); i++) {
            try {
                Object unused = fromWord.apply(Memory.get64(block + Block.PAYLOAD + 8 * i));
            } catch (RuntimeException | OutOfMemoryError again) {
                // The first failure is the one to report.
            }
        }
    }

    public static <T extends @Nullable Object> @Nullable T optional(long block, LongFunction<T> fromWord) {
        return block == 0 ? null : fromWord.apply(((long[]) primitives(block, Element.LONG))[0]);
    }

    /** Puts a value together from the numbers in a block. */
    public static <T> T compound(long block, Function<long[], T> fromParts) {
        return fromParts.apply((long[]) primitives(block, Element.LONG));
    }
}

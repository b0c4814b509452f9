package dev.gatun.runtime.internal.access;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/** Calls {@code gatun::call_in_place}, with arrays of Java's heap among its arguments. It needs Java 22. */
public final class HeapCalls {
    private static final class One {
        static final MethodHandle HANDLE = link(JAVA_LONG);
    }

    private static final class Four {
        static final MethodHandle HANDLE = link(ADDRESS);
    }

    private HeapCalls() {}

    /** Spares the checks that the JDK makes of each address, null or not. */
    public static long withOne(long function, long thunk, long words, long cell, @Nullable Object array) {
        try {
            return (long) One.HANDLE.invokeExact(
                    MemorySegment.ofAddress(function),
                    thunk,
                    Jdk.threadId(),
                    words,
                    cell,
                    over(array),
                    0L,
                    0L,
                    0L,
                    0L,
                    0L,
                    0L);
        } catch (Throwable failure) {
            throw Downcalls.<RuntimeException>rethrow(failure);
        }
    }

    public static long withFour(
            long function,
            long thunk,
            long words,
            long cell0,
            @Nullable Object array0,
            long cell1,
            @Nullable Object array1,
            long cell2,
            @Nullable Object array2,
            long cell3,
            @Nullable Object array3) {
        try {
            return (long) Four.HANDLE.invokeExact(
                    MemorySegment.ofAddress(function),
                    thunk,
                    Jdk.threadId(),
                    words,
                    cell0,
                    over(array0),
                    cell1,
                    over(array1),
                    cell2,
                    over(array2),
                    cell3,
                    over(array3));
        } catch (Throwable failure) {
            throw Downcalls.<RuntimeException>rethrow(failure);
        }
    }

    private static MemorySegment over(@Nullable Object array) {
        if (array == null) {
            return MemorySegment.NULL;
        } else if (array instanceof float[] floats) {
            return MemorySegment.ofArray(floats);
        } else if (array instanceof double[] doubles) {
            return MemorySegment.ofArray(doubles);
        } else if (array instanceof byte[] bytes) {
            return MemorySegment.ofArray(bytes);
        } else if (array instanceof short[] shorts) {
            return MemorySegment.ofArray(shorts);
        } else if (array instanceof int[] ints) {
            return MemorySegment.ofArray(ints);
        }
        return MemorySegment.ofArray((long[]) array);
    }

    private static MethodHandle link(MemoryLayout laterArrays) {
        FunctionDescriptor shape = ForeignBridge.words(4)
                .appendArgumentLayouts(ADDRESS, JAVA_LONG, laterArrays, JAVA_LONG, laterArrays, JAVA_LONG, laterArrays);
        return Linker.nativeLinker().downcallHandle(shape, Linker.Option.critical(true));
    }
}

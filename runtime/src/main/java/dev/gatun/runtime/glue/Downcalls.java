package dev.gatun.runtime.glue;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Objects;

/**
 * One address-less handle for each shape of thunk, linked on first use because a shape costs milliseconds. The first
 * word is the Java thread's id, under which a thunk files its failure: a virtual thread may be on another native
 * thread by the time that it asks.
 */
final class Downcalls {
    private Downcalls() {}

    private static final class Narrow {
        static final MethodHandle HANDLE = link(4);
    }

    private static final class Wide {
        static final MethodHandle HANDLE = link(9);
    }

    private static final class NarrowCritical {
        static final MethodHandle HANDLE = link(4, Linker.Option.critical(false));
    }

    private static final class WideCritical {
        static final MethodHandle HANDLE = link(9, Linker.Option.critical(false));
    }

    /** Links the commonest shape on another thread, while this one loads a library. */
    static void linkAhead() {
        Thread linker = new Thread("Gatun linker") {
            @Override
            public void run() {
                Objects.requireNonNull(Narrow.HANDLE);
            }
        };
        linker.setDaemon(true);
        linker.start();
    }

    static long narrow(long function, long a, long b, long c) {
        try {
            return (long) Narrow.HANDLE.invokeExact(MemorySegment.ofAddress(function), thread(), a, b, c);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    /** Calls a C function of one word, which is not a thunk. */
    static long plain(long function, long word) {
        try {
            return (long) Narrow.HANDLE.invokeExact(MemorySegment.ofAddress(function), word, 0L, 0L, 0L);
        } catch (Throwable e) {
            throw rethrow(e);
        }
    }

    static MethodHandle narrowShape() {
        return Narrow.HANDLE;
    }

    static long wide(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        try {
            return (long) Wide.HANDLE.invokeExact(MemorySegment.ofAddress(function), thread(), a, b, c, d, e, f, g, h);
        } catch (Throwable failure) {
            throw rethrow(failure);
        }
    }

    static long critical(long function, long a, long b, long c) {
        try {
            return (long) NarrowCritical.HANDLE.invokeExact(MemorySegment.ofAddress(function), thread(), a, b, c);
        } catch (Throwable failure) {
            throw rethrow(failure);
        }
    }

    static long critical(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        try {
            return (long) WideCritical.HANDLE.invokeExact(
                    MemorySegment.ofAddress(function), thread(), a, b, c, d, e, f, g, h);
        } catch (Throwable failure) {
            throw rethrow(failure);
        }
    }

    /** Throws {@code failure} as itself, checked or not. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    static <E extends Throwable> E rethrow(Throwable failure) throws E {
        throw (E) failure;
    }

    static FunctionDescriptor words(int count) {
        MemoryLayout[] words = new MemoryLayout[count];
        Arrays.fill(words, JAVA_LONG);
        return FunctionDescriptor.of(JAVA_LONG, words);
    }

    private static long thread() {
        return Thread.currentThread().threadId();
    }

    private static MethodHandle link(int words, Linker.Option... options) {
        return Linker.nativeLinker().downcallHandle(words(words), options);
    }
}

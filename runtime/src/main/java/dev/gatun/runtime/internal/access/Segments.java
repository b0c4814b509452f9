package dev.gatun.runtime.internal.access;

import java.lang.foreign.MemorySegment;

/** What needs memory segments, for code that also runs where there are none. */
public final class Segments {
    private static final class All {
        static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);
    }

    private Segments() {}

    public static boolean isSegment(Object value) {
        return Jdk.HAS_FOREIGN && value instanceof MemorySegment;
    }

    public static boolean isAlive(Object segment) {
        return ((MemorySegment) segment).scope().isAlive();
    }

    /** Throws unless the segment is native memory that is still there. */
    public static long address(Object value) {
        MemorySegment segment = (MemorySegment) value;
        if (!segment.isNative()) {
            throw new IllegalArgumentException("A heap segment has no address. Pass the array, or a native segment.");
        }
        if (!segment.scope().isAlive()) {
            throw new IllegalStateException("The arena of this segment is closed");
        }
        return segment.address();
    }

    public static MemorySegment at(long address, long bytes) {
        return MemorySegment.ofAddress(address).reinterpret(bytes);
    }

    public static void copy(long from, long to, long bytes) {
        MemorySegment.copy(All.MEMORY, from, All.MEMORY, to, bytes);
    }

    /** Returns how many bytes are the same from the start of two places. */
    public static long sameBytes(long first, long second, long bytes) {
        long mismatch = MemorySegment.mismatch(All.MEMORY, first, first + bytes, All.MEMORY, second, second + bytes);
        return mismatch < 0 ? bytes : mismatch;
    }
}

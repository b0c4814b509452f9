package dev.gatun.runtime.glue;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;

/** Reads and writes words at raw addresses. Unaligned, because structs may be packed. */
public final class Memory {
    static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private Memory() {}

    public static long get8(long address) {
        return ALL.get(JAVA_BYTE, address);
    }

    public static long get16(long address) {
        return ALL.get(JAVA_SHORT_UNALIGNED, address);
    }

    public static long get32(long address) {
        return ALL.get(JAVA_INT_UNALIGNED, address);
    }

    public static long get64(long address) {
        return ALL.get(JAVA_LONG_UNALIGNED, address);
    }

    public static void put8(long address, long word) {
        ALL.set(JAVA_BYTE, address, (byte) word);
    }

    public static void put16(long address, long word) {
        ALL.set(JAVA_SHORT_UNALIGNED, address, (short) word);
    }

    public static void put32(long address, long word) {
        ALL.set(JAVA_INT_UNALIGNED, address, (int) word);
    }

    public static void put64(long address, long word) {
        ALL.set(JAVA_LONG_UNALIGNED, address, word);
    }
}

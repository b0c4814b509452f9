package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Bridge;

/** Reads and writes words at raw addresses. Unaligned, because structs may be packed. */
public final class Memory {
    private Memory() {}

    public static long get8(long address) {
        return Bridge.CURRENT.get8(address);
    }

    public static long get16(long address) {
        return Bridge.CURRENT.get16(address);
    }

    public static long get32(long address) {
        return Bridge.CURRENT.get32(address);
    }

    public static long get64(long address) {
        return Bridge.CURRENT.get64(address);
    }

    public static void put8(long address, long word) {
        Bridge.CURRENT.put8(address, (byte) word);
    }

    public static void put16(long address, long word) {
        Bridge.CURRENT.put16(address, (short) word);
    }

    public static void put32(long address, long word) {
        Bridge.CURRENT.put32(address, (int) word);
    }

    public static void put64(long address, long word) {
        Bridge.CURRENT.put64(address, word);
    }
}

package dev.gatun.runtime.glue;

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

    /** Returns memory for the copy of an argument, which {@link Bridge#free} takes back. */
    static long allocate(long bytes) {
        long address = Bridge.CURRENT.allocate(bytes);
        if (address == 0) {
            throw new OutOfMemoryError("Cannot allocate " + bytes + " bytes for the copy of an argument");
        }
        return address;
    }

    /** Returns the number of bytes before the next zero. */
    static int lengthOfText(long address) {
        long end = address;
        while (get8(end) != 0) {
            end++;
        }
        return Math.toIntExact(end - address);
    }
}

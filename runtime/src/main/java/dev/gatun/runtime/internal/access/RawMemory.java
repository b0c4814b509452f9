package dev.gatun.runtime.internal.access;

/** Native memory by address, for the runtime itself. Words may be unaligned. */
public final class RawMemory {
    private RawMemory() {}

    public static long get64(long address) {
        return Bridge.CURRENT.get64(address);
    }

    public static void put64(long address, long word) {
        Bridge.CURRENT.put64(address, word);
    }

    /** Returns memory for the copy of an argument, which {@link #free} takes back. */
    public static long allocate(long bytes) {
        long address = Bridge.CURRENT.allocate(bytes);
        if (address == 0) {
            throw new OutOfMemoryError("Cannot allocate " + bytes + " bytes for the copy of an argument");
        }
        return address;
    }

    /** Returns the number of bytes before the next zero. */
    public static int lengthOfText(long address) {
        long end = address;
        while (Bridge.CURRENT.get8(end) != 0) {
            end++;
        }
        return Math.toIntExact(end - address);
    }

    public static void free(long address) {
        Bridge.CURRENT.free(address);
    }
}

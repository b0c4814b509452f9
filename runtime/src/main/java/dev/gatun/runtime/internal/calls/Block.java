package dev.gatun.runtime.internal.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.RawMemory;

/**
 * The layout of a block: its release function, a count, then the payload. A block that is part of another has no release
 * function. One that is only lent its elements has the complement of their count, and then their address.
 */
public final class Block {
    public static final long COUNT = 8;
    public static final long PAYLOAD = 16;

    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 2;

    private Block() {}

    public static long releaseFunction(long block) {
        return RawMemory.get64(block);
    }

    public static int count(long block) {
        long stored = RawMemory.get64(block + COUNT);
        long count = stored < 0 ? ~stored : stored;
        if (count > LONGEST_ARRAY) {
            throw new ArithmeticException("A result of " + count + " elements is too large for a Java array or string");
        }
        return (int) count;
    }

    public static long elements(long block) {
        return RawMemory.get64(block + COUNT) < 0 ? word(block, 0) : block + PAYLOAD;
    }

    public static long word(long block, int index) {
        return RawMemory.get64(block + PAYLOAD + 8L * index);
    }

    public static void setWord(long block, int index, long word) {
        RawMemory.put64(block + PAYLOAD + 8L * index, word);
    }

    public static void release(long block) {
        long function = releaseFunction(block);
        if (function != 0) {
            Downcalls.narrow(function, block, 0, 0);
        }
    }

    /** Returns the UTF-8 text of a block, and releases that. */
    public static String takeString(long block) {
        return new String(takeBytes(block), UTF_8);
    }

    /** Returns the bytes of a block, and releases it. */
    public static byte[] takeBytes(long block) {
        try {
            byte[] bytes = new byte[count(block)];
            Bridge.CURRENT.read(elements(block), bytes, bytes.length, byte.class, 1);
            return bytes;
        } finally {
            release(block);
        }
    }
}

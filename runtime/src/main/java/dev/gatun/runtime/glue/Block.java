package dev.gatun.runtime.glue;

/**
 * The layout of a block: its release function, a count, then the payload. A block that is part of another has no release
 * function. One that is only lent its elements has the complement of their count, and then their address.
 */
final class Block {
    static final long COUNT = 8;
    static final long PAYLOAD = 16;

    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 2;

    private Block() {}

    static long releaseFunction(long block) {
        return Memory.get64(block);
    }

    static int count(long block) {
        long stored = Memory.get64(block + COUNT);
        long count = stored < 0 ? ~stored : stored;
        if (count > LONGEST_ARRAY) {
            throw new ArithmeticException("A result of " + count + " elements is too large for a Java array or string");
        }
        return (int) count;
    }

    static long elements(long block) {
        return Memory.get64(block + COUNT) < 0 ? word(block, 0) : block + PAYLOAD;
    }

    static long word(long block, int index) {
        return Memory.get64(block + PAYLOAD + 8L * index);
    }

    static void setWord(long block, int index, long word) {
        Memory.put64(block + PAYLOAD + 8L * index, word);
    }

    static void release(long block) {
        long function = releaseFunction(block);
        if (function != 0) {
            Downcalls.narrow(function, block, 0, 0);
        }
    }
}

package dev.gatun.runtime.glue;

/** The layout of a block: its release function, a count, then the payload. */
final class Block {
    static final long COUNT = 8;
    static final long PAYLOAD = 16;

    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 2;

    private Block() {}

    static long releaseFunction(long block) {
        return Memory.get64(block);
    }

    static int count(long block) {
        long count = Memory.get64(block + COUNT);
        if (count > LONGEST_ARRAY) {
            throw new ArithmeticException("A result of " + count + " elements is too large for a Java array or string");
        }
        return (int) count;
    }

    static long word(long block, int index) {
        return Memory.get64(block + PAYLOAD + 8L * index);
    }

    static void setWord(long block, int index, long word) {
        Memory.put64(block + PAYLOAD + 8L * index, word);
    }

    static void release(long block) {
        Downcalls.narrow(releaseFunction(block), block, 0, 0);
    }
}

package dev.gatun.runtime.glue;

/** The layout of a block: its release function, a count, then the payload. */
final class Block {
    static final long COUNT = 8;
    static final long PAYLOAD = 16;

    private Block() {}

    static long releaseFunction(long block) {
        return Memory.get64(block);
    }

    static int count(long block) {
        return Math.toIntExact(Memory.get64(block + COUNT));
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

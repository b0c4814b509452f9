package dev.gatun.runtime.glue;

/** Pieces of memory that are freed together. Each begins with the address of the one before, and the newest stands for all. */
final class Copies {
    /** What comes before the bytes of a piece, which stay aligned. */
    static final long LINK = 16;

    private Copies() {}

    /** Takes the newest piece, or zero, and returns a newer one. */
    static long add(long newest, long bytes) {
        long piece = Memory.allocate(LINK + bytes);
        Memory.put64(piece, newest);
        return piece;
    }

    static void free(long newest) {
        for (long piece = newest; piece != 0; ) {
            long older = Memory.get64(piece);
            Bridge.CURRENT.free(piece);
            piece = older;
        }
    }
}

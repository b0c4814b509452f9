package dev.gatun.runtime.internal.calls;

import dev.gatun.runtime.internal.access.RawMemory;

/** Pieces of memory that are freed together. Each begins with the address of the one before, and the newest stands for all. */
public final class Copies {
    /** What comes before the bytes of a piece, which stay aligned. */
    public static final long LINK = 16;

    private Copies() {}

    /** Takes the newest piece, or zero, and returns a newer one. */
    public static long add(long newest, long bytes) {
        long piece = TrappedMemory.ON ? TrappedMemory.allocate(LINK + bytes) : RawMemory.allocate(LINK + bytes);
        RawMemory.put64(piece, newest);
        return piece;
    }

    public static void free(long newest) {
        for (long piece = newest; piece != 0; ) {
            long older = RawMemory.get64(piece);
            if (TrappedMemory.ON) {
                TrappedMemory.free(piece);
            } else {
                RawMemory.free(piece);
            }
            piece = older;
        }
    }
}

package dev.gatun.runtime.glue;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Reusable buffers for the arguments of a call. A pool, because a buffer for each virtual thread would not scale. */
final class Scratch {
    static final long SIZE = 16 * 1024;

    private static final int SLOTS = 64;
    private static final int TRIES = 4;
    /** Slots lie a cache line apart. */
    private static final int SPACING = 16;

    private static final AtomicReferenceArray<@Nullable MemorySegment> IDLE =
            new AtomicReferenceArray<>(SLOTS * SPACING);

    private Scratch() {}

    static MemorySegment take() {
        for (int i = 0; i < TRIES; i++) {
            MemorySegment buffer = IDLE.getAndSet(slot(i), null);
            if (buffer != null) {
                return buffer;
            }
        }
        return Arena.ofAuto().allocate(SIZE, 16);
    }

    /** A buffer that finds no free slot, or loses a race for one, is left to the collector. */
    static void giveBack(MemorySegment buffer) {
        for (int i = 0; i < TRIES; i++) {
            if (IDLE.getPlain(slot(i)) == null) {
                IDLE.setRelease(slot(i), buffer);
                return;
            }
        }
    }

    private static int slot(int attempt) {
        return (int) ((Thread.currentThread().threadId() * TRIES + attempt) & (SLOTS - 1)) * SPACING;
    }
}

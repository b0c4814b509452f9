package dev.gatun.runtime.internal.calls;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.access.PerThread;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A reusable buffer for the arguments of a call. A platform thread has one of its own. Nested calls share a pool, and so
 * do virtual threads, of which there may be too many for a buffer each.
 */
public final class Scratch {
    public static final long SIZE = 16 * 1024;

    private static final int SLOTS = 64;
    private static final int TRIES = 4;

    /** Slots lie a cache line apart. */
    private static final int SPACING = 16;

    private static final AtomicReferenceArray<@Nullable Scratch> IDLE = new AtomicReferenceArray<>(SLOTS * SPACING);

    private static final PerThread<Scratch> OWN = new Own();
    private static final PerThread<Scratch> SECOND = new Own();

    private static final class Own extends PerThread<Scratch> {
        @Override
        protected Scratch create() {
            return new Scratch(false);
        }
    }

    /** The memory lasts as long as this. */
    @SuppressWarnings("FieldCanBeLocal")
    private final ByteBuffer memory = ByteBuffer.allocateDirect((int) SIZE + 15);

    public final long address = (Bridge.CURRENT.address(memory) + 15) & -16;
    private final boolean pooled;
    private boolean taken;

    private Scratch(boolean pooled) {
        this.pooled = pooled;
    }

    public static Scratch take() {
        return take(OWN);
    }

    /** Takes one for a call's outputs, which leaves the thread's first to its arguments. */
    public static Scratch takeSecond() {
        return take(SECOND);
    }

    private static Scratch take(PerThread<Scratch> buffers) {
        if (!Jdk.onVirtualThread()) {
            Scratch own = buffers.value();
            if (!own.taken) {
                own.taken = true;
                return own;
            }
        }
        return fromPool();
    }

    public void giveBack() {
        if (pooled) {
            toPool();
        } else {
            taken = false;
        }
    }

    private static Scratch fromPool() {
        for (int i = 0; i < TRIES; i++) {
            Scratch buffer = IDLE.getAndSet(slot(i), null);
            if (buffer != null) {
                return buffer;
            }
        }
        return new Scratch(true);
    }

    /** A buffer that finds no free slot, or loses a race for one, is left to the collector. */
    private void toPool() {
        for (int i = 0; i < TRIES; i++) {
            if (IDLE.getPlain(slot(i)) == null) {
                IDLE.setRelease(slot(i), this);
                return;
            }
        }
    }

    private static int slot(int attempt) {
        return (int) ((Jdk.threadId() * TRIES + attempt) & (SLOTS - 1)) * SPACING;
    }
}

package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Extent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The objects that were closed in the callbacks of one call from Java, which may still be using them.
 *
 * <p>An event loop's call never returns, so not everything can wait for that. An object that was made after the call
 * began is not among its arguments. It waits for a few more callbacks, and then for as long as the native stack shows
 * that C++ is inside it.
 */
public final class PendingCloses {
    private static final int CALLBACKS_OF_GRACE = 2;

    private static final AtomicLong CLOCK = new AtomicLong();

    private record Recent(DeferredClose object, long round) {}

    /** A moment during the call. Noting its start would slow every call. */
    private final long since = CLOCK.incrementAndGet();

    private final ArrayDeque<DeferredClose> older = new ArrayDeque<>();
    private final ArrayDeque<Recent> recent = new ArrayDeque<>();

    /** Counts the callbacks that closed something. */
    private long round;

    private int lastCallback;

    /** A stale reading only makes an object seem older. */
    public static long now() {
        return CLOCK.getPlain();
    }

    /** Adds an object that the callback {@code call} closed, and moves to {@code due} those that C++ has left. */
    void add(DeferredClose object, int callback, long call, List<DeferredClose> due) {
        boolean newRound = callback != lastCallback;
        if (newRound) {
            lastCallback = callback;
            round++;
        }
        if (object.bornAt() < since) {
            older.add(object);
        } else {
            recent.add(new Recent(object, round));
        }
        if (newRound && !recent.isEmpty() && isOverdue(recent.getFirst())) {
            takeUnused(call, due);
        }
    }

    private boolean isOverdue(Recent entry) {
        return round - entry.round() > CALLBACKS_OF_GRACE;
    }

    private void takeUnused(long call, List<DeferredClose> due) {
        Extent frames = Upcall.callersFrames(call);
        if (frames == null) {
            return;
        }
        List<Extent> waiting = new ArrayList<>();
        for (Recent entry : recent) {
            Extent extent = entry.object().extent();
            if (extent != null) {
                waiting.add(extent);
            }
        }
        StackScan stack = new StackScan(frames, waiting);
        for (int left = recent.size(); left > 0; left--) {
            Recent entry = recent.removeFirst();
            Extent extent = entry.object().extent();
            if (isOverdue(entry) && (extent == null || !stack.isInside(extent))) {
                due.add(entry.object());
            } else {
                recent.add(entry);
            }
        }
    }

    List<DeferredClose> all() {
        List<DeferredClose> all = new ArrayList<>(older);
        for (Recent entry : recent) {
            all.add(entry.object());
        }
        return all;
    }
}

package dev.gatun.runtime.glue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The objects that were closed in the callbacks of one call from Java, which may still be using them.
 *
 * <p>An event loop's call never returns. But an object that was made after the call began is not among its arguments,
 * so it waits only for a few more callbacks, in case C++ is running one of its methods.
 */
final class PendingCloses {
    private static final int CALLBACKS_OF_GRACE = 2;

    private static final AtomicLong CLOCK = new AtomicLong();

    private record Recent(NativeObject object, long round) {}

    /** A moment during the call. Noting its start would slow every call. */
    private final long since = CLOCK.incrementAndGet();

    private final ArrayDeque<NativeObject> older = new ArrayDeque<>();
    private final ArrayDeque<Recent> recent = new ArrayDeque<>();

    /** Counts the callbacks that closed something. */
    private long round;

    private int lastCallback;

    /** A stale reading only makes an object seem older. */
    static long now() {
        return CLOCK.getPlain();
    }

    void add(NativeObject object, int callback) {
        if (callback != lastCallback) {
            lastCallback = callback;
            round++;
        }
        if (object.bornAt < since) {
            older.add(object);
        } else {
            recent.add(new Recent(object, round));
        }
    }

    /** Moves to {@code due} the objects that have waited long enough. */
    void takeOverdue(List<NativeObject> due) {
        while (!recent.isEmpty() && round - recent.getFirst().round() > CALLBACKS_OF_GRACE) {
            due.add(recent.removeFirst().object());
        }
    }

    List<NativeObject> all() {
        List<NativeObject> all = new ArrayList<>(older);
        for (Recent entry : recent) {
            all.add(entry.object());
        }
        return all;
    }
}

package dev.gatun.runtime.glue;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import org.jspecify.annotations.Nullable;

/**
 * Every {@link Ownership} that the collector may end, and the thread that frees what it finds. JavaCPP's own list takes
 * a global lock and samples process memory for each object; this one is striped by thread.
 */
final class LiveList {
    static final ReferenceQueue<Object> UNREACHABLE = new ReferenceQueue<>();

    private static final Stripe[] STRIPES = new Stripe[32];

    static {
        for (int i = 0; i < STRIPES.length; i++) {
            STRIPES[i] = new Stripe();
        }
        daemon(new Thread("Gatun reaper") {
            @Override
            public void run() {
                try {
                    while (true) {
                        reap(UNREACHABLE.remove());
                    }
                } catch (InterruptedException e) {
                    interrupt();
                }
            }
        });
    }

    private LiveList() {}

    static Stripe stripe() {
        return STRIPES[(int) Thread.currentThread().threadId() & (STRIPES.length - 1)];
    }

    /** Helps the reaper until no unreachable object has turned up for a moment. */
    static void drain() throws InterruptedException {
        for (Reference<?> found = UNREACHABLE.remove(5); found != null; found = UNREACHABLE.remove(5)) {
            reap(found);
        }
    }

    static void daemon(Thread thread) {
        thread.setDaemon(true);
        thread.setContextClassLoader(null);
        thread.start();
    }

    private static void reap(Reference<?> unreachable) {
        try {
            ((Ownership) unreachable).free();
            Calls.done();
        } catch (Throwable e) {
            CallbackThread.reportUncaught(e);
        }
    }

    static final class Stripe {
        private @Nullable Ownership head;

        /** Keeps the stripes of two threads off one cache line. */
        @SuppressWarnings("UnusedVariable")
        private long pad0, pad1, pad2, pad3, pad4, pad5, pad6;

        synchronized void add(Ownership entry) {
            entry.next = head;
            if (head != null) {
                head.previous = entry;
            }
            head = entry;
        }

        @SuppressWarnings("ReferenceEquality")
        synchronized void remove(Ownership entry) {
            if (entry.previous != null) {
                entry.previous.next = entry.next;
            } else if (head == entry) {
                head = entry.next;
            }
            if (entry.next != null) {
                entry.next.previous = entry.previous;
            }
            entry.previous = null;
            entry.next = null;
        }
    }
}

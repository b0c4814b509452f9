package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Jdk;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Every {@link Claim} that the collector may end. JavaCPP's own list takes a global lock and samples process
 * memory for each object; this one is striped by thread.
 */
final class LiveList {
    private static final Stripe[] STRIPES = new Stripe[32];

    static {
        for (int i = 0; i < STRIPES.length; i++) {
            STRIPES[i] = new Stripe();
        }
    }

    private LiveList() {}

    static Stripe stripe() {
        return STRIPES[(int) Jdk.threadId() & (STRIPES.length - 1)];
    }

    static final class Stripe {
        private static final VarHandle LOCKED = lockedField();

        @SuppressWarnings("UnusedVariable")
        private volatile boolean locked;

        private @Nullable Claim head;
        private final CreationClock clock = new CreationClock();

        /** Keeps the stripes of two threads off one cache line. */
        @SuppressWarnings("UnusedVariable")
        private long pad0, pad1, pad2, pad3, pad4, pad5, pad6;

        /** Takes whether it matters when, in a cycle, the entry is destroyed. */
        void add(Claim entry, boolean ordered) {
            lock();
            if (ordered) {
                entry.serial = clock.next(entry);
            }
            entry.next = head;
            if (head != null) {
                head.previous = entry;
            }
            head = entry;
            LOCKED.setRelease(this, false);
        }

        /** Removes an entry and ends it under the one lock. Returns whether it had not ended yet. */
        boolean end(Claim entry) {
            lock();
            boolean first = !entry.hasEnded();
            if (first) {
                entry.setEnded();
                unlink(entry);
            }
            LOCKED.setRelease(this, false);
            return first;
        }

        void remove(Claim entry) {
            lock();
            unlink(entry);
            LOCKED.setRelease(this, false);
        }

        @SuppressWarnings("ReferenceEquality")
        private void unlink(Claim entry) {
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

        /** Held for a few instructions, and half the cost of a monitor. */
        private void lock() {
            while (!LOCKED.compareAndSet(this, false, true)) {
                LockSupport.parkNanos(1);
            }
        }

        private static VarHandle lockedField() {
            try {
                return MethodHandles.lookup().findVarHandle(Stripe.class, "locked", boolean.class);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("locked", e);
            }
        }
    }
}

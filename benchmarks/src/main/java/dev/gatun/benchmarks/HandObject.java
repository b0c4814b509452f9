package dev.gatun.benchmarks;

import java.lang.foreign.MemorySegment;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import org.jspecify.annotations.Nullable;

/** An owned object. Like the generators' objects, it registers with the collector in case nobody closes it. */
final class HandObject implements AutoCloseable {
    private final Claim claim;
    private long address;

    HandObject(long address, MemorySegment destructor, Live live) {
        this.address = address;
        claim = new Claim(this, address, destructor, live);
        live.add(claim);
    }

    long address() {
        return address;
    }

    @Override
    public void close() {
        address = 0;
        claim.free();
    }

    /** The claims of one thread, which are kept reachable until they are freed. */
    static final class Live {
        private final ReferenceQueue<HandObject> unreachable = new ReferenceQueue<>();
        private @Nullable Claim head;

        private synchronized void add(Claim claim) {
            if (unreachable.poll() instanceof Claim forgotten) {
                forgotten.free();
            }
            claim.next = head;
            if (head != null) {
                head.previous = claim;
            }
            head = claim;
        }

        /** Returns whether the claim was still listed. */
        @SuppressWarnings("ReferenceEquality")
        private synchronized boolean remove(Claim claim) {
            if (claim.previous != null) {
                claim.previous.next = claim.next;
            } else if (head == claim) {
                head = claim.next;
            } else {
                return false;
            }
            if (claim.next != null) {
                claim.next.previous = claim.previous;
            }
            claim.previous = null;
            return true;
        }
    }

    private static final class Claim extends PhantomReference<HandObject> {
        private final long address;
        private final MemorySegment destructor;
        private final Live live;
        private @Nullable Claim previous;
        private @Nullable Claim next;

        Claim(HandObject holder, long address, MemorySegment destructor, Live live) {
            super(holder, live.unreachable);
            this.address = address;
            this.destructor = destructor;
            this.live = live;
        }

        void free() {
            if (live.remove(this)) {
                try {
                    HandLibrary.DELETE.invokeExact(destructor, address);
                } catch (Throwable e) {
                    throw new AssertionError(e);
                }
            }
        }
    }
}

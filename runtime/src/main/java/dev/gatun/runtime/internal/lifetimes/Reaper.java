package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Unloading;
import dev.gatun.runtime.internal.callbacks.CallbackThread;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The one thread that frees what the collector finds. Any other might hold a lock that a destructor takes. */
final class Reaper implements Consumer<Reference<?>> {
    static final ReferenceQueue<Object> UNREACHABLE = new ReferenceQueue<>();

    private static final int FIRST_BATCH = 1024;
    private static final long PAUSE_NANOS = 1_000_000;
    private static final long NANOS_TO_ENQUEUE = 5_000_000;
    private static final int PAUSES_FOR_A_DESTRUCTOR = 250;

    /** Unreachable objects that have lost a dependent. */
    private static final Queue<Links> REVISITS = new ConcurrentLinkedQueue<>();

    private static final AtomicLong FREED = new AtomicLong();
    private static final AtomicLong TIMES_EMPTIED = new AtomicLong();
    private static final Reaper HANDLER = new Reaper();
    private static volatile Thread thread = start();

    private Reaper() {}

    private static Thread start() {
        return Unloading.serve("Gatun reaper", UNREACHABLE, HANDLER);
    }

    @Override
    public void accept(Reference<?> first) {
        List<Links> waiting = new ArrayList<>();
        long batch = FIRST_BATCH;
        for (Reference<?> found = first; found != null; found = UNREACHABLE.poll()) {
            if (found instanceof Claim claim) {
                Links links = claim.linksIfAny();
                if (links == null) {
                    reap(claim);
                } else {
                    links.markUnreachable();
                    REVISITS.add(links);
                }
            } else if (found instanceof Reviews.Tick) {
                Reviews.afterCollection();
            }
            reapUnneeded(waiting);
            // The queue of a busy program may never be empty. Doubling keeps a long chain from being searched often.
            if (waiting.size() >= batch) {
                reapCycles(waiting);
                batch *= 2;
            }
        }
        reapCycles(waiting);
        TIMES_EMPTIED.incrementAndGet();
    }

    private static void reapUnneeded(List<Links> waiting) {
        for (Links links = REVISITS.poll(); links != null; links = REVISITS.poll()) {
            if (links.dependents() == 0) {
                reap(links.claim);
            } else if (links.isWaiting()) {
                waiting.add(links);
            }
        }
    }

    private static void reapCycles(List<Links> waiting) {
        while (!waiting.isEmpty()) {
            Cycles.free(waiting, Reaper::reap);
            waiting.clear();
            reapUnneeded(waiting);
        }
    }

    static void revisit(Links links) {
        REVISITS.add(links);
        if (!isCurrentThread()) {
            wake();
        }
    }

    private static void wake() {
        new PhantomReference<>(null, UNREACHABLE).enqueue();
    }

    private static void reap(Claim claim) {
        try {
            Links links = claim.linksIfAny();
            if (links != null && links.fate == Links.Fate.LEFT_TO_HOLDER) {
                claim.end();
            } else {
                freeUnlessDangling(claim);
            }
            CallbackThread.afterCall();
        } catch (Throwable e) {
            CallbackThread.reportUncaught(e);
        }
        FREED.incrementAndGet();
    }

    private static void freeUnlessDangling(Claim claim) {
        Claim closed = DanglingPointers.closedTargetOf(claim);
        if (closed == null && CheckedMode.ON) {
            Quarantine.free(claim);
        } else if (closed == null) {
            claim.free();
        } else if (claim.end()) {
            DanglingPointers.reportLeak(claim, closed);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean isCurrentThread() {
        return Thread.currentThread() == thread;
    }

    /** Waits until what a collection found is freed, or until a destructor seems to be waiting for the caller. */
    static void await() {
        if (!thread.isAlive()) {
            thread = start();
        }
        boolean interrupted = Thread.interrupted();
        long before;
        do {
            before = FREED.get();
            LockSupport.parkNanos(NANOS_TO_ENQUEUE);
        } while (awaitEmptyQueue() && FREED.get() != before);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean awaitEmptyQueue() {
        long emptied = TIMES_EMPTIED.get();
        wake();
        long freed = FREED.get();
        for (int pauses = 0; TIMES_EMPTIED.get() == emptied; pauses++) {
            if (FREED.get() != freed) {
                freed = FREED.get();
                pauses = 0;
            } else if (pauses > PAUSES_FOR_A_DESTRUCTOR) {
                return false;
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        return true;
    }
}

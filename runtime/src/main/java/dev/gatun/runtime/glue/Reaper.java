package dev.gatun.runtime.glue;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The one thread that frees what the collector finds. Any other might hold a lock that a destructor takes. */
final class Reaper implements Consumer<Reference<?>> {
    static final ReferenceQueue<Object> UNREACHABLE = new ReferenceQueue<>();

    private static final long PAUSE_NANOS = 1_000_000;
    private static final long NANOS_TO_ENQUEUE = 5_000_000;
    private static final int PAUSES_FOR_A_DESTRUCTOR = 250;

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
        for (Reference<?> found = first; found != null; found = UNREACHABLE.poll()) {
            if (found instanceof Ownership claim) {
                reap(claim);
            }
        }
        TIMES_EMPTIED.incrementAndGet();
    }

    private static void reap(Ownership claim) {
        try {
            claim.free();
            Calls.done();
        } catch (Throwable e) {
            CallbackThread.reportUncaught(e);
        }
        FREED.incrementAndGet();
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
        new PhantomReference<>(null, UNREACHABLE).enqueue();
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

package dev.gatun.runtime.glue;

import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.bytedeco.javacpp.Pointer;

/**
 * Asks for a collection when the process grows, since the collector cannot see what small Java objects hold natively.
 * A timer makes a sample due every few milliseconds, and the next thread that makes an object takes it: so an idle
 * program is never sampled, and a busy one waits for the memory that it needs.
 */
final class MemoryPressure {
    private static final long INTERVAL_NANOS = 10_000_000;
    private static final long LEAST_GROWTH = 1L << 30;
    private static final long CEILING = Pointer.maxPhysicalBytes() / 4 * 3;
    private static final ReentrantLock SAMPLING = new ReentrantLock();

    private static volatile boolean due;
    private static long threshold = Math.min(CEILING, LEAST_GROWTH);

    private static final Thread TIMER = new Thread("Gatun memory timer") {
        @Override
        public void run() {
            while (!isInterrupted()) {
                LockSupport.parkNanos(INTERVAL_NANOS);
                due = true;
                while (due && !isInterrupted()) {
                    LockSupport.park();
                }
            }
        }
    };

    static {
        if (CEILING > 0) {
            LiveList.daemon(TIMER);
        }
    }

    private MemoryPressure() {}

    static void objectMade() {
        if (due) {
            sample();
        }
    }

    private static void sample() {
        SAMPLING.lock();
        try {
            if (due && Pointer.physicalBytes() > threshold) {
                collect();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            due = false;
            SAMPLING.unlock();
            LockSupport.unpark(TIMER);
        }
    }

    private static void collect() throws InterruptedException {
        System.gc();
        LiveList.drain();
        Pointer.trimMemory();
        long live = Pointer.physicalBytes();
        // Live data may pass the ceiling; leaving room above it keeps collections from running back to back.
        threshold = Math.max(Math.min(CEILING, live + Math.max(live, LEAST_GROWTH)), live + live / 8);
    }
}

package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Management;
import dev.gatun.runtime.internal.access.Unloading;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.bytedeco.javacpp.Pointer;

/**
 * Asks for a collection when the process grows, since the collector cannot see what small Java objects hold natively.
 * A timer makes a sample due every few milliseconds, and the next thread that makes an object takes it: so an idle
 * program is never sampled, and a busy one waits for the memory that it needs.
 */
public final class MemoryPressure {
    private static final long INTERVAL_NANOS = 10_000_000;
    private static final long LEAST_GROWTH = 1L << 30;
    private static final long JAVACPP_LIMIT = Pointer.maxPhysicalBytes();

    /** A smaller process does not wait for the JVM to say how much memory there is. */
    private static final long SMALL = 96L << 20;

    private static final ReentrantLock SAMPLING = new ReentrantLock();

    /** Each entry asks the timer for one more sample. */
    private static final ReferenceQueue<Object> REQUESTS = new ReferenceQueue<>();

    private static final Consumer<Reference<?>> TIMER = new Consumer<>() {
        @Override
        public void accept(Reference<?> request) {
            LockSupport.parkNanos(INTERVAL_NANOS);
            due = true;
        }
    };

    /** The runtime's own copies of arguments are counted, so they are bounded even with sampling off. */
    private static final AtomicLong COPIED = new AtomicLong();

    private static volatile boolean due;
    private static long limit = JAVACPP_LIMIT;
    private static boolean limitIsKnown;
    private static long threshold = threshold(0, limit);
    private static volatile long mostCopied = Runtime.getRuntime().maxMemory();

    static {
        if (JAVACPP_LIMIT > 0) {
            Unloading.serve("Gatun memory timer", REQUESTS, TIMER);
            requestSample();
        }
    }

    private MemoryPressure() {}

    public static void objectMade() {
        if (due) {
            sample();
        }
    }

    static void copyMade(long bytes) {
        if (COPIED.addAndGet(bytes) > mostCopied) {
            collectCopies();
        }
        objectMade();
    }

    /** Its caller holds a lock that the reaper may need, so a collection is left to the next copy or object. */
    static void copiesTaken(long bytes) {
        COPIED.addAndGet(bytes);
    }

    static void copiesFreed(long bytes) {
        COPIED.addAndGet(-bytes);
    }

    private static void requestSample() {
        new PhantomReference<>(null, REQUESTS).enqueue();
    }

    private static void sample() {
        if (!lock()) {
            return;
        }
        try {
            if (due) {
                long used = Pointer.physicalBytes();
                if (used > SMALL && !limitIsKnown) {
                    limitIsKnown = true;
                    limit = Math.min(limit, Management.totalMemory());
                    threshold = threshold(0, limit);
                }
                if (used > threshold) {
                    collect();
                }
                due = false;
                requestSample();
            }
        } catch (UnsatisfiedLinkError withoutJavaCppsJni) {
            due = false;
        } finally {
            SAMPLING.unlock();
        }
    }

    private static void collect() {
        Management.collect();
        Reaper.await();
        Pointer.trimMemory();
        threshold = threshold(Pointer.physicalBytes(), limit);
    }

    /** Returns the size at which to collect next, for a process that has {@code live} bytes and may have {@code limit}. */
    static long threshold(long live, long limit) {
        long ceiling = limit / 4 * 3;
        // Live data may pass the ceiling; leaving room above it keeps collections from running back to back.
        long room = live < limit ? Math.max(live / 32, Math.min(live / 8, (limit - live) / 2)) : live / 8;
        return Math.max(Math.min(ceiling, live + Math.max(live, LEAST_GROWTH)), live + room);
    }

    private static void collectCopies() {
        if (!lock()) {
            return;
        }
        try {
            if (COPIED.get() > mostCopied) {
                Management.collect();
                Reaper.await();
                mostCopied = COPIED.get() + Runtime.getRuntime().maxMemory();
            }
        } finally {
            SAMPLING.unlock();
        }
    }

    /** The reaper does not queue behind a thread that waits for it, when a destructor's callback makes an object. */
    private static boolean lock() {
        if (Reaper.isCurrentThread()) {
            return false;
        }
        SAMPLING.lock();
        return true;
    }
}

package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Downcalls;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Errors that wait for a call to return, from callbacks that had no stack or no heap left to file them with. */
final class Exhaustion {
    private static final @Nullable Thread[] THREADS = new Thread[256];
    private static final @Nullable Throwable[] ERRORS = new Throwable[THREADS.length];
    private static volatile int waiting;

    /** For each thread that C++ turned back for want of stack, a thunk that says once whether it is the calling one. */
    private static final Queue<Long> OVERFLOWS = new ConcurrentLinkedQueue<>();

    private Exhaustion() {}

    /** Allocates nothing. The first error of a thread wins. */
    static synchronized void throwLater(Throwable error) {
        int free = indexOf(null);
        if (free >= 0 && indexOf(Thread.currentThread()) < 0) {
            THREADS[free] = Thread.currentThread();
            ERRORS[free] = error;
            waiting++;
            CallbackThread.putOff(1);
        }
    }

    static void overflowed(long asker) {
        OVERFLOWS.add(asker);
        CallbackThread.putOff(1);
    }

    /** Returns, once, what the calling thread has to throw. */
    static @Nullable Throwable take() {
        Throwable error = waiting == 0 ? null : takeError();
        if (error != null || OVERFLOWS.isEmpty()) {
            return error;
        }
        for (Long asker : OVERFLOWS) {
            if (Downcalls.narrow(asker, 0, 0, 0) != 0) {
                OVERFLOWS.remove(asker);
                CallbackThread.putOff(-1);
                return new StackOverflowError("Too little stack is left for C++ to call Java");
            }
        }
        return null;
    }

    private static synchronized @Nullable Throwable takeError() {
        int index = indexOf(Thread.currentThread());
        if (index < 0) {
            return null;
        }
        Throwable error = ERRORS[index];
        THREADS[index] = null;
        ERRORS[index] = null;
        waiting--;
        CallbackThread.putOff(-1);
        return error;
    }

    @SuppressWarnings("ReferenceEquality")
    private static int indexOf(@Nullable Thread thread) {
        for (int i = 0; i < THREADS.length; i++) {
            if (THREADS[i] == thread) {
                return i;
            }
        }
        return -1;
    }
}

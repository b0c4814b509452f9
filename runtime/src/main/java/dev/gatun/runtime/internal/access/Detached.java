package dev.gatun.runtime.internal.access;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;

/**
 * The code that the JVM itself holds on to: threads, an upcall stub and shutdown hooks. It names no other class of the
 * runtime and refers to it only weakly, so {@link Unloading} can load it apart.
 */
final class Detached {
    private Detached() {}

    /** Hands each reference of a queue to a handler, until that is collected or the thread is interrupted. */
    static final class Server implements Runnable {
        private final ReferenceQueue<Object> queue;
        private final WeakReference<Consumer<Reference<?>>> handler;

        Server(ReferenceQueue<Object> queue, Consumer<Reference<?>> handler) {
            this.queue = queue;
            this.handler = new WeakReference<>(handler, queue);
        }

        @Override
        public void run() {
            try {
                while (serve(queue.remove())) {
                    // An interrupt that a destructor's callback left behind is not a request to end.
                    Thread.interrupted();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }

        private boolean serve(Reference<?> reference) {
            Consumer<Reference<?>> alive = handler.get();
            if (alive != null) {
                alive.accept(reference);
            }
            return alive != null;
        }
    }

    /** Passes on calls from C++ for as long as there is a runtime to take them. */
    static final class WeakUpcall implements LongUnaryOperator {
        private final WeakReference<LongUnaryOperator> runtime;

        WeakUpcall(LongUnaryOperator runtime) {
            this.runtime = new WeakReference<>(runtime);
        }

        @Override
        public long applyAsLong(long call) {
            LongUnaryOperator alive = runtime.get();
            return alive == null ? 0 : alive.applyAsLong(call);
        }
    }

    /** Where JNI enters. The method is static since that call is the quickest. */
    static final class JniUpcall {
        @SuppressWarnings("NullAway.Init")
        private static LongUnaryOperator target;

        @SuppressWarnings("StaticAssignmentInConstructor") // There is one for each copy of the runtime.
        JniUpcall(LongUnaryOperator to) {
            target = to;
        }

        /** Flips the sign bit, so that a result of zero is not taken for the zero that an exception gives. */
        static long enter(long call) {
            return target.applyAsLong(call) ^ Long.MIN_VALUE;
        }
    }

    /** Calls a function of four words on Java 22. */
    static final class ForeignCall implements Runnable {
        private final MethodHandle shape;
        private final long[] words;

        ForeignCall(MethodHandle shape, long[] functionAndWords) {
            this.shape = shape;
            this.words = functionAndWords;
        }

        @Override
        public void run() {
            try {
                long unused = (long)
                        shape.invokeExact(MemorySegment.ofAddress(words[0]), words[1], words[2], words[3], words[4]);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** Does the same before Java 22. */
    static final class JniCall implements Runnable {
        private final long[] words;

        JniCall(long[] functionAndWords) {
            this.words = functionAndWords;
        }

        @Override
        public void run() {
            callNarrow(words[3], words[4], words[1], words[2], words[0]);
        }

        private static native long callNarrow(long c, long d, long a, long b, long function);
    }
}

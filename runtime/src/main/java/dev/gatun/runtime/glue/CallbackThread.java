package dev.gatun.runtime.glue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The callbacks in progress on one thread, and what they put off until the Java call beneath them returns: closing
 * objects that the call may be using, and exceptions that could not unwind through it.
 */
final class CallbackThread {
    private static final ThreadLocal<CallbackThread> CURRENT = new ThreadLocal<>() {
        @Override
        protected CallbackThread initialValue() {
            return new CallbackThread();
        }
    };

    /** Spares calls the thread-local lookup while no thread has put anything off. */
    private static final AtomicInteger PUT_OFF = new AtomicInteger();

    private static final AtomicInteger OUTERMOST_IDS = new AtomicInteger();

    /** Spares programs with no callbacks the lookup. A thread that matters has set it itself. */
    private static boolean used;

    private record Thrown(int depth, Throwable exception) {}

    private final List<Thrown> thrown = new ArrayList<>();
    private final List<NativeObject> closing = new ArrayList<>();
    private int depth;

    /** Names the innermost callback; given out only when an object is made in it. */
    private int id;

    static CallbackThread current() {
        if (!used) {
            used = true;
        }
        return CURRENT.get();
    }

    /** Returns what {@link #leave} needs. */
    int enter() {
        int outer = id;
        depth++;
        id = 0;
        return outer;
    }

    void leave(int outer) {
        depth--;
        id = outer;
        if (depth == 0 && !closing.isEmpty() && !hasJavaCaller()) {
            closeAll();
        }
    }

    static int currentCallback() {
        CallbackThread thread = inCallback();
        if (thread == null) {
            return 0;
        }
        if (thread.id == 0) {
            thread.id = OUTERMOST_IDS.incrementAndGet();
        }
        return thread.id;
    }

    /** An object that this very callback made cannot be in use beneath it, so an event loop can free its own. */
    static boolean defersClose(NativeObject object) {
        CallbackThread thread = inCallback();
        if (thread == null || object.ownership == null || (thread.id != 0 && object.bornIn == thread.id)) {
            return false;
        }
        thread.closing.add(object);
        PUT_OFF.incrementAndGet();
        return true;
    }

    private static @Nullable CallbackThread inCallback() {
        return used && CURRENT.get().depth > 0 ? CURRENT.get() : null;
    }

    /** Throws {@code exception} when the call beneath this callback returns. The first of a call wins. */
    void throwLater(Throwable exception) {
        if (thrown.isEmpty() || thrown.getLast().depth() < depth) {
            thrown.add(new Thrown(depth, exception));
            PUT_OFF.incrementAndGet();
        }
    }

    static boolean anyPutOff() {
        return PUT_OFF.getPlain() != 0;
    }

    static void settle() {
        CallbackThread thread = CURRENT.get();
        if (thread.depth == 0) {
            thread.closeAll();
        }
        if (!thread.thrown.isEmpty() && thread.thrown.getLast().depth() > thread.depth) {
            PUT_OFF.decrementAndGet();
            throw Downcalls.<RuntimeException>rethrow(thread.thrown.removeLast().exception());
        }
    }

    private void closeAll() {
        while (!closing.isEmpty()) {
            PUT_OFF.decrementAndGet();
            closing.removeFirst().free();
        }
    }

    /** Returns whether Java made the native call that led to this callback. */
    static boolean hasJavaCaller() {
        return StackWalker.getInstance(Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE))
                .walk(frames -> frames.anyMatch(frame -> frame.getDeclaringClass() == Downcalls.class));
    }

    static void reportUncaught(Throwable exception) {
        Thread thread = Thread.currentThread();
        try {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, exception);
        } catch (Throwable ignored) {
            // The JVM, too, ignores what a handler throws; here it would end the process.
        }
    }
}

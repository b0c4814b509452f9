package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.access.PerThread;
import dev.gatun.runtime.internal.calls.Failures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The callbacks in progress on one thread, and what they put off until the Java call beneath them returns: closing
 * objects that the call may be using, and exceptions that could not unwind through it.
 */
public final class CallbackThread {
    private static final PerThread<CallbackThread> CURRENT = new PerThread<>() {
        @Override
        protected CallbackThread create() {
            return new CallbackThread();
        }
    };

    /** Spares calls the thread-local lookup while no thread has put anything off. */
    private static final AtomicInteger PUT_OFF = new AtomicInteger();

    private static final AtomicInteger CALLBACK_IDS = new AtomicInteger();

    /**
     * Spares the lookup to a thread that takes callbacks, which is often the only one, and to programs with none. A
     * thread that is in a callback has seen it set.
     */
    private static @Nullable CallbackThread favoured;

    private record Thrown(int depth, Throwable exception) {}

    private final long threadId = Jdk.threadId();
    private final Deque<Thrown> thrown = new ArrayDeque<>();

    /** One for each call from Java that is in progress, outermost first, as deep as anything was closed. */
    private final List<PendingCloses> closing = new ArrayList<>();

    private boolean closesWait;

    /** Spares an event loop a walk of the stack after each callback. */
    private boolean callerWillSettle;

    private int depth;

    /** The innermost {@link Upcall}. */
    private long call;

    /** Names the innermost callback; given out only when an object is made or closed in it. */
    private int id;

    /** Whether C++ started the thread, as its first callback found while there was still room to look. */
    private @Nullable Boolean foreign;

    static CallbackThread current() {
        CallbackThread thread = favoured;
        return thread != null && thread.threadId == Jdk.threadId() ? thread : lookUp();
    }

    private static CallbackThread lookUp() {
        CallbackThread thread = CURRENT.value();
        if (thread.foreign == null) {
            thread.foreign = !Jdk.onVirtualThread() && !hasJavaCaller();
        }
        if (favoured == null) {
            favoured = thread;
        }
        return thread;
    }

    long call() {
        return call;
    }

    /** Returns the id that {@link #leave} must put back. */
    int enter(long inner) {
        int outerId = id;
        depth++;
        id = 0;
        call = inner;
        return outerId;
    }

    void leave(long outerCall, int outerId) {
        depth--;
        id = outerId;
        call = outerCall;
        if (closesWait && depth == 0 && !callerWillSettle) {
            callerWillSettle = hasJavaCaller();
            if (!callerWillSettle) {
                closeAfterCall();
            }
        }
    }

    /** Returns whether no Java call lies beneath the current callback, without needing stack or heap. */
    boolean seemsToLackJavaCaller() {
        return depth == 1 && Boolean.TRUE.equals(foreign);
    }

    public static int currentDepth() {
        CallbackThread thread = inCallback();
        return thread == null ? 0 : thread.depth;
    }

    public static int currentCallback() {
        CallbackThread thread = inCallback();
        return thread == null ? 0 : thread.id();
    }

    private int id() {
        if (id == 0) {
            id = CALLBACK_IDS.incrementAndGet();
        }
        return id;
    }

    /** Returns whether C++ may be using an object beneath the current callback, given the callback that made it. */
    public static boolean mustDeferClose(int bornIn) {
        CallbackThread thread = inCallback();
        return thread != null && !thread.made(bornIn);
    }

    /** Closes an object when the call beneath the current callback is done with it. */
    public static void deferClose(DeferredClose object) {
        List<DeferredClose> due = new ArrayList<>(1);
        current().defer(object, due);
        freeAll(due);
    }

    /** Says that a call from Java lies beneath the current callback, which spares the search for one. */
    static void expectCaller() {
        current().callerWillSettle = true;
    }

    /** An object that this very callback made cannot be in use beneath it. */
    private boolean made(int bornIn) {
        return id != 0 && bornIn == id;
    }

    private void defer(DeferredClose object, List<DeferredClose> due) {
        while (closing.size() < depth) {
            closing.add(new PendingCloses());
            closesWait = true;
            putOff(1);
        }
        closing.get(depth - 1).add(object, id(), call, due);
    }

    private static @Nullable CallbackThread inCallback() {
        CallbackThread thread = favoured;
        if (thread == null) {
            return null;
        }
        if (thread.threadId != Jdk.threadId()) {
            thread = CURRENT.value();
        }
        return thread.depth > 0 ? thread : null;
    }

    /** Throws {@code exception} when the call beneath this callback returns. The first of a call wins. */
    void throwLater(Throwable exception) {
        if (thrown.isEmpty() || thrown.getLast().depth() < depth) {
            thrown.add(new Thrown(depth, exception));
            putOff(1);
        }
    }

    static void putOff(int change) {
        PUT_OFF.addAndGet(change);
    }

    /** Does what the callbacks of a call put off until it returned. It may throw their exception. */
    public static void afterCall() {
        if (anyPutOff()) {
            settle();
        }
    }

    static boolean anyPutOff() {
        return PUT_OFF.getPlain() != 0;
    }

    private static void settle() {
        Throwable failure = Exhaustion.take();
        CallbackThread thread = CURRENT.value();
        if (thread.depth == 0) {
            Shutdown.parkIfCallbacksStopped();
        }
        try {
            thread.closeAfterCall();
        } catch (Throwable e) {
            failure = failure == null ? e : failure;
        }
        while (!thread.thrown.isEmpty() && thread.thrown.getLast().depth() > thread.depth) {
            putOff(-1);
            failure = thread.thrown.removeLast().exception();
        }
        if (failure != null) {
            throw Downcalls.<RuntimeException>rethrow(failure);
        }
    }

    /** What waited for a call that has returned is freed, or else waits for the call beneath that one. */
    private void closeAfterCall() {
        while (closing.size() > depth) {
            List<DeferredClose> due = new ArrayList<>();
            for (DeferredClose object : closing.get(closing.size() - 1).all()) {
                if (depth == 0 || made(object.bornIn())) {
                    due.add(object);
                } else {
                    defer(object, due);
                }
            }
            closing.remove(closing.size() - 1);
            closesWait = !closing.isEmpty();
            callerWillSettle = false;
            putOff(-1);
            freeAll(due);
        }
    }

    /** A destructor that throws does not spare the others. */
    private static void freeAll(List<DeferredClose> objects) {
        Throwable first = null;
        for (DeferredClose object : objects) {
            try {
                object.free();
            } catch (Throwable e) {
                first = Failures.join(first, e);
            }
        }
        if (first != null) {
            throw Downcalls.<RuntimeException>rethrow(first);
        }
    }

    /** Returns whether Java made the native call that led to this callback. */
    static boolean hasJavaCaller() {
        return StackWalker.getInstance(Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE))
                .walk(new DowncallSearch());
    }

    /** Not a lambda, since the first callback of a program would wait for it to be linked. */
    private static final class DowncallSearch implements Function<Stream<StackWalker.StackFrame>, Boolean> {
        @Override
        public Boolean apply(Stream<StackWalker.StackFrame> frames) {
            for (var each = frames.iterator(); each.hasNext(); ) {
                if (each.next().getDeclaringClass() == Downcalls.class) {
                    return true;
                }
            }
            return false;
        }
    }

    public static void reportUncaught(Throwable exception) {
        Thread thread = Thread.currentThread();
        try {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, exception);
        } catch (Throwable ignored) {
            // The JVM, too, ignores what a handler throws; here it would end the process.
        }
    }
}

package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.Callback;
import dev.gatun.runtime.internal.access.Unloading;
import dev.gatun.runtime.internal.callbacks.CallbackThread;
import dev.gatun.runtime.internal.calls.TrappedMemory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.bytedeco.javacpp.Pointer;

/** What {@code -Dgatun.check=true} adds. It is for finding faults, so it takes one lock and walks the stack freely. */
public final class CheckedMode {
    public static final boolean ON = TrappedMemory.ON;

    private static final int FRAMES = 8;

    private record Origin(String type, String stack) {}

    private record Use(Wrapper object, int depth) {}

    private static final Map<Object, Origin> MADE = new WeakHashMap<>();
    private static final Map<Object, String> CLOSED = new WeakHashMap<>();

    /** Counts, so that the objects themselves can be collected. */
    private static final Map<Origin, Integer> UNCLOSED = new LinkedHashMap<>();

    private static final Map<Thread, List<Use>> USES = new HashMap<>();

    static {
        if (ON) {
            try {
                Runtime.getRuntime().addShutdownHook(Unloading.thread("Gatun check", CheckedMode::listUnclosed));
            } catch (IllegalStateException alreadyExiting) {
                // The list would have been empty.
            }
        }
    }

    private CheckedMode() {}

    /** Java owns the object from now on, or again. */
    static synchronized void owned(Wrapper object) {
        if (CLOSED.remove(object.identity()) != null || !MADE.containsKey(object.identity())) {
            Origin origin = MADE.computeIfAbsent(object.identity(), first -> new Origin(object.type.name(), stack()));
            UNCLOSED.merge(origin, 1, Integer::sum);
        }
    }

    /** The object was closed, given away or deleted. */
    static synchronized void ended(Wrapper object) {
        if (!CLOSED.containsKey(object.identity())) {
            CLOSED.put(object.identity(), stack());
            Origin origin = MADE.get(object.identity());
            if (origin != null) {
                UNCLOSED.computeIfPresent(origin, (same, count) -> count == 1 ? null : count - 1);
            }
        }
    }

    /** Returns the object's address, and counts it and its owners as in use until the call ends. */
    static synchronized long use(Wrapper object) {
        long address = object.liveAddress();
        int depth = CallbackThread.currentDepth();
        List<Use> uses = USES.computeIfAbsent(Thread.currentThread(), thread -> new ArrayList<>());
        uses.add(new Use(object, depth));
        for (Source source : object.sources()) {
            if (source instanceof Source.Owner && source.target() instanceof Wrapper owner) {
                uses.add(new Use(owner, depth));
            }
        }
        return address;
    }

    /** Leaves the uses of the calls that lie beneath the current callback. */
    public static synchronized void callEnded() {
        int depth = CallbackThread.currentDepth();
        USES.computeIfPresent(Thread.currentThread(), (thread, uses) -> {
            uses.removeIf(use -> use.depth() >= depth);
            return uses.isEmpty() ? null : uses;
        });
    }

    /** Throws if another thread is using the object, and otherwise keeps any from starting to. */
    @SuppressWarnings("ReferenceEquality")
    static synchronized void closing(Wrapper object) {
        USES.forEach((thread, uses) -> {
            if (thread != Thread.currentThread() && uses.stream().anyMatch(use -> use.object() == object)) {
                throw new IllegalStateException(
                        "Cannot close this " + object.type.name() + ": " + thread + " is in a call that uses it");
            }
        });
        ended(object);
        object.refuseUses();
    }

    /** Returns lines that say where an object was made and closed, as far as that is known. */
    static synchronized String history(Wrapper object) {
        Origin origin = MADE.get(object.identity());
        String closed = CLOSED.get(object.identity());
        return (origin == null ? "" : "\nThe " + origin.type() + " was made" + origin.stack())
                + (closed == null ? "" : "\nIt was closed" + closed);
    }

    private static synchronized void listUnclosed() {
        Quarantine.reportWrites();
        UNCLOSED.forEach((origin, count) ->
                System.err.println("Gatun: never closed: " + count + " " + origin.type() + ", made" + origin.stack()));
    }

    private static String stack() {
        return StackWalker.getInstance()
                .walk(frames -> frames.filter(frame -> !isPlumbing(frame.getClassName()))
                        .limit(FRAMES)
                        .map(frame -> "\n\tat " + frame.toStackTraceElement())
                        .collect(Collectors.joining()));
    }

    private static boolean isPlumbing(String className) {
        return className.startsWith(Callback.class.getPackageName() + ".") || className.equals(Pointer.class.getName());
    }
}

package dev.gatun.runtime.internal.access;

import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** What differs between the Java versions that the runtime serves, apart from the {@link Bridge}. */
public final class Jdk {
    static final int VERSION = Runtime.version().feature();

    /** Unless this holds, nothing of {@code java.lang.foreign} may run, not even an {@code instanceof}. */
    public static final boolean HAS_FOREIGN = VERSION >= 22;

    private static final boolean HAS_VIRTUAL_THREADS = VERSION >= 21;

    private Jdk() {}

    public static boolean onVirtualThread() {
        return HAS_VIRTUAL_THREADS && Thread.currentThread().isVirtual();
    }

    public static long threadId() {
        return Bridge.CURRENT.threadId();
    }

    /** Runs the static initialisers of classes that are about to be needed. */
    public static void initialise(Class<?>... classes) {
        for (Class<?> each : classes) {
            try {
                Class.forName(each.getName(), true, each.getClassLoader());
            } catch (ClassNotFoundException e) {
                throw new LinkageError(each.getName(), e);
            }
        }
    }

    /** Keeps an object reachable until here. */
    @SuppressWarnings("ReachabilityFenceUsage") // The callers have the finally blocks.
    public static void keepReachable(@Nullable Object used) {
        Reference.reachabilityFence(used);
    }
}

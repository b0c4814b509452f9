package dev.gatun.runtime.glue;

/** What differs between the Java versions that the runtime serves, apart from the {@link Bridge}. */
final class Jdk {
    static final int VERSION = Runtime.version().feature();

    /** Unless this holds, nothing of {@code java.lang.foreign} may run, not even an {@code instanceof}. */
    static final boolean HAS_FOREIGN = VERSION >= 22;

    private static final boolean HAS_VIRTUAL_THREADS = VERSION >= 21;

    private Jdk() {}

    static boolean onVirtualThread() {
        return HAS_VIRTUAL_THREADS && Thread.currentThread().isVirtual();
    }

    static long threadId() {
        return Bridge.CURRENT.threadId();
    }
}

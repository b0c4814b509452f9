package dev.gatun.runtime;

import java.util.Objects;

/**
 * Gives Java the value of C's {@code errno}. The JVM can overwrite the real one at any time, so Gatun saves it for the
 * calling Java thread after each call. It does so for functions with C linkage, and for those whose header mentions
 * {@code errno}.
 *
 * <pre>{@code
 * if (mkdir(path, mode) < 0) {
 *     System.err.println("mkdir failed with errno " + Errno.last());
 * }
 * }</pre>
 *
 * <p>As in C, a call that succeeds does not clear the value, so read it only after a failure.
 */
public final class Errno {
    private static final ThreadLocal<Integer> LAST = new ThreadLocal<>();

    private Errno() {}

    /**
     * Returns the last non-zero {@code errno} that a call left on this thread, or the value that was {@link #set} since.
     * It starts as zero.
     */
    public static int last() {
        return Objects.requireNonNullElse(LAST.get(), 0);
    }

    /**
     * Replaces the value that {@link #last} returns on this thread, and leaves C's own {@code errno} alone. Pass zero
     * before a call such as {@code strtol}, which has no other way to report failure.
     */
    public static void set(int value) {
        LAST.set(value);
    }
}

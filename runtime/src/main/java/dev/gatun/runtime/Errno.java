package dev.gatun.runtime;

import java.util.Objects;

/**
 * C's {@code errno}, for each Java thread. As in C, a call that succeeds leaves it as it was.
 *
 * <pre>{@code
 * if (mkdir(path, mode) < 0) System.err.println("errno " + Errno.last());
 * }</pre>
 */
public final class Errno {
    private static final ThreadLocal<Integer> LAST = new ThreadLocal<>();

    private Errno() {}

    /** Returns the last value other than zero that a call of this thread left. */
    public static int last() {
        return Objects.requireNonNullElse(LAST.get(), 0);
    }

    /** Replaces that value. Pass zero before a call that reports failure in no other way. */
    public static void set(int value) {
        LAST.set(value);
    }
}

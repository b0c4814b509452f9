package dev.gatun.runtime;

import dev.gatun.runtime.hooks.StubReleaser;

/**
 * Ends the life of a lambda that was passed as a C function pointer. Native code may call such a pointer at any later
 * time, so the lambda and its stub otherwise stay for good.
 *
 * <pre>{@code
 * try (Callback<compare_fn> compare = Callback.of((a, b) -> a - b)) {
 *     sort(values, count, compare.get());
 * }
 * }</pre>
 *
 * @param <F> the generated functional interface
 */
public final class Callback<F> implements AutoCloseable {
    private final F function;
    private volatile boolean closed;

    private Callback(F function) {
        this.function = function;
    }

    public static <F> Callback<F> of(F function) {
        return new Callback<>(function);
    }

    /** Returns the function, to pass to native code. */
    public F get() {
        if (closed) {
            throw new IllegalStateException("This Callback is closed");
        }
        return function;
    }

    /** Frees the function's stubs for reuse. Native code must not call them afterwards. */
    @Override
    public void close() {
        closed = true;
        StubReleaser.release(function);
    }
}

package dev.gatun.runtime;

import dev.gatun.runtime.hooks.StubReleaser;

/**
 * Frees a lambda that you passed to C as a function pointer. C may call such a pointer at any later time, so Gatun
 * usually has to keep the lambda, and the native stub that calls it, for ever. If you register many lambdas, wrap each
 * in a {@code Callback}, and close that once C will no longer call it.
 *
 * <pre>{@code
 * try (Callback<progress_fn> progress = Callback.of(percent -> System.out.println(percent + "%"))) {
 *     set_progress_handler(progress.get());
 *     download(url);
 *     set_progress_handler(null);
 * }
 * }</pre>
 *
 * <p>You do not need this for a {@code std::function}, which releases its lambda when C++ destroys it.
 *
 * @param <F> the generated functional interface
 */
public final class Callback<F> implements AutoCloseable {
    private final F function;
    private volatile boolean closed;

    private Callback(F function) {
        this.function = function;
    }

    /** Wraps a lambda, or any other object that implements a generated functional interface. */
    public static <F> Callback<F> of(F function) {
        return new Callback<>(function);
    }

    /**
     * Returns the lambda, to pass to native code.
     *
     * @throws IllegalStateException if this is closed
     */
    public F get() {
        if (closed) {
            throw new IllegalStateException("This Callback is closed");
        }
        return function;
    }

    /** Releases the lambda, and frees its native stubs for reuse. Native code must not call it afterwards. */
    @Override
    public void close() {
        closed = true;
        StubReleaser.release(function);
    }
}

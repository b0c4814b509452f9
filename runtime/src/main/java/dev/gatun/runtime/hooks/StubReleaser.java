package dev.gatun.runtime.hooks;

import java.util.function.Consumer;

/**
 * Connects {@link dev.gatun.runtime.Callback} to the part of the runtime that makes stubs. A stub is the piece of native code
 * that lets C call a lambda through a function pointer. Programs do not use this class: they close a {@code Callback}.
 *
 * <pre>{@code
 * Callback<progress_fn> progress = Callback.of(percent -> {});
 * set_progress_handler(progress.get()); // the first stub makes the runtime call install
 * set_progress_handler(null);
 * progress.close();                     // calls release
 * }</pre>
 */
public final class StubReleaser {
    private static volatile Consumer<Object> releaser = function -> {};

    private StubReleaser() {}

    /** Sets the action that frees the stubs of a lambda. Only the runtime may call this, since it replaces the earlier action. */
    public static void install(Consumer<Object> action) {
        releaser = action;
    }

    /** Frees the stubs that were made for a lambda. It does nothing if there are none. */
    public static void release(Object function) {
        releaser.accept(function);
    }
}

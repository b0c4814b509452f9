package dev.gatun.runtime.hooks;

import java.util.function.Consumer;

/** Frees the stubs of a lambda. Until the glue has made a stub there is nothing to free. */
public final class StubReleaser {
    private static volatile Consumer<Object> releaser = function -> {};

    private StubReleaser() {}

    public static void install(Consumer<Object> action) {
        releaser = action;
    }

    public static void release(Object function) {
        releaser.accept(function);
    }
}

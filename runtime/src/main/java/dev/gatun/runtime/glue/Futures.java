package dev.gatun.runtime.glue;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Waits for a C++ future, which offers no way to be told. */
public final class Futures {
    private Futures() {}

    /** The thread is a platform thread of its own, since a native wait would hold up a pool or a carrier. */
    public static <T extends @Nullable Object> CompletableFuture<T> of(Supplier<T> get) {
        return CompletableFuture.supplyAsync(get, task -> {
            Thread waiter = new Thread(task, "Gatun future");
            waiter.setDaemon(true);
            waiter.start();
        });
    }
}

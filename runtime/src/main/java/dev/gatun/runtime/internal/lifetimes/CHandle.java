package dev.gatun.runtime.internal.lifetimes;

import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The references that the program has to a C handle, and which {@code close()} or a free function gives back. */
final class CHandle {
    /** Null for one that was only borrowed, and then counted. */
    final @Nullable FreeFunction free;

    /** The wrapper that the creating function gave. */
    final WeakReference<@Nullable Wrapper> owner;

    /** Those that the program has taken besides. */
    final AtomicInteger counted = new AtomicInteger();

    CHandle(@Nullable FreeFunction free, @Nullable Wrapper owner) {
        this.free = free;
        this.owner = new WeakReference<>(owner);
    }

    /** Returns whether there was a reference besides the first to give back. */
    boolean dropCounted() {
        return counted.get() > 0 && counted.getAndUpdate(count -> Math.max(0, count - 1)) > 0;
    }
}

package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Extent;
import org.jspecify.annotations.Nullable;

/** An object that was closed in a callback, and that C++ may still be using. */
public interface DeferredClose {
    /** Returns what {@link CallbackThread#currentCallback} was when the object was made. */
    int bornIn();

    /** Returns what {@link PendingCloses#now} was then. */
    long bornAt();

    /** Returns where the object lies, or null if it has ended meanwhile. */
    @Nullable
    Extent extent();

    void free();
}

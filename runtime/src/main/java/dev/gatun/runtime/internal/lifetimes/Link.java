package dev.gatun.runtime.internal.lifetimes;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What an object needs on account of one thing that it stores. It leads to no Java object, and lies in a list of {@link Links}. */
@SuppressWarnings("serial")
final class Link extends AtomicReference<Dependencies> {
    volatile boolean listed;

    @Nullable
    Link previous;

    @Nullable
    Link next;

    Link() {
        super(Dependencies.NONE);
    }
}

package dev.gatun.runtime.glue;

import org.jspecify.annotations.Nullable;

/** What the collections over generated containers share. They hold no elements. */
final class Views {
    private Views() {}

    /** A null action is one that the container lacks. */
    static <A> A supported(@Nullable A action) {
        if (action == null) {
            throw new UnsupportedOperationException("The C++ container cannot do this");
        }
        return action;
    }
}

package dev.gatun.runtime.glue;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Ties a direct buffer to the owners of its memory. Slices, typed views and segments all keep the buffer. */
final class Buffers {
    private Buffers() {}

    /** A buffer frees nothing. It has a claim only so that the collector counts it among its owners' dependents. */
    private static final class Claim extends Ownership {
        Claim(ByteBuffer buffer) {
            super(buffer);
        }

        @Override
        void destroy() {}
    }

    static @Nullable ByteBuffer keeping(@Nullable ByteBuffer buffer, Source[] owners) {
        if (buffer != null) {
            new Claim(buffer).links().setMadeFrom(Needs.of(owners));
            Calls.fence(owners);
        }
        return buffer;
    }
}

package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Jdk;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Ties a direct buffer to the owners of its memory. Slices, typed views and segments all keep the buffer. */
public final class Buffers {
    private Buffers() {}

    /** A buffer frees nothing. It has a claim only so that the collector counts it among its owners' dependents. */
    private static final class BufferClaim extends Claim {
        BufferClaim(ByteBuffer buffer) {
            super(buffer);
        }

        @Override
        void destroy() {}
    }

    public static @Nullable ByteBuffer keeping(@Nullable ByteBuffer buffer, Source[] owners) {
        if (buffer != null) {
            new BufferClaim(buffer).dependOn(owners);
            Jdk.keepReachable(owners);
        }
        return buffer;
    }
}

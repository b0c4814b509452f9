package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.RawMemory;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads the {@code const char*} that a callback is given. */
public final class LentText {
    private LentText() {}

    /** Takes the number of bytes, which is negative if a NUL ends them. */
    public static @Nullable String read(long address, long length) {
        byte[] bytes = bytes(address, length);
        return bytes == null ? null : new String(bytes, StandardCharsets.UTF_8);
    }

    /** Likewise, undecoded. */
    public static byte @Nullable [] bytes(long address, long length) {
        if (address == 0) {
            return null;
        }
        byte[] bytes = new byte[length < 0 ? RawMemory.lengthOfText(address) : Math.toIntExact(length)];
        Element.BYTE.read(address, bytes);
        return bytes;
    }

    public static UnsupportedOperationException onlyRaw() {
        return new UnsupportedOperationException("This callback takes its text as a pointer");
    }
}

package dev.gatun.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The bytes of a {@code std::string} that a call may change: the binary twin of a {@link StringBuilder}. */
public final class NativeString {
    private byte[] bytes;

    public NativeString() {
        this(new byte[0]);
    }

    public NativeString(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    /** Holds the UTF-8 form of {@code text}. */
    public NativeString(String text) {
        this.bytes = text.getBytes(UTF_8);
    }

    /** Returns a copy of the content. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** Replaces the content with a copy of {@code content}. */
    public NativeString bytes(byte[] content) {
        bytes = content.clone();
        return this;
    }

    public int size() {
        return bytes.length;
    }

    /** Returns the content decoded as UTF-8. */
    @Override
    public String toString() {
        return new String(bytes, UTF_8);
    }
}

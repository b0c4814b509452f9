package dev.gatun.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.runtime.hooks.Bytes;
import org.jspecify.annotations.Nullable;

/** The bytes of a {@code std::string} that a call may change: the binary twin of a {@link StringBuilder}. One that a method {@code x_ref} returns is the C++ string itself. */
public final class NativeString {
    private byte[] bytes;

    /** Set if this refers to a string in C++, and has no content of its own. */
    private @Nullable Bytes target;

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

    /** For generated code. */
    public static NativeString $over(Bytes target) {
        NativeString reference = new NativeString();
        reference.target = target;
        return reference;
    }

    /** Returns a copy of the content. */
    public byte[] bytes() {
        return target == null ? bytes.clone() : target.get();
    }

    /** Replaces the content with a copy of {@code content}. */
    public NativeString bytes(byte[] content) {
        if (target == null) {
            bytes = content.clone();
        } else {
            target.set(content);
        }
        return this;
    }

    public int size() {
        return (target == null ? bytes : target.get()).length;
    }

    /** Returns the content decoded as UTF-8. */
    @Override
    public String toString() {
        return new String(target == null ? bytes : target.get(), UTF_8);
    }
}

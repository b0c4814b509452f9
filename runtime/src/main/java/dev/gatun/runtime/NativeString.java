package dev.gatun.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.runtime.hooks.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A mutable {@code std::string} that holds bytes. Where C++ writes to a {@code std::string&} or {@code std::string*}, you
 * can pass a {@link StringBuilder} for text. For binary data, which decoding as UTF-8 would corrupt, pass one of these.
 *
 * <pre>{@code
 * // void serialize(const Message& message, std::string* out);
 * NativeString out = new NativeString();
 * serialize(message, out);
 * byte[] data = out.bytes();
 * }</pre>
 *
 * <p>One that you construct lives on the Java heap, and needs no closing. It is copied to C++ and back for each call.
 *
 * <p>If a C++ method {@code x} returns a non-const reference or pointer to a string, the generated {@code x_ref} returns a
 * {@code NativeString} that reads and writes the C++ string itself:
 *
 * <pre>{@code
 * person.name_ref().bytes(newName);
 * }</pre>
 */
public final class NativeString {
    private byte[] bytes;

    /** Set if this refers to a string in C++, and has no content of its own. */
    private @Nullable Bytes target;

    /** Creates an empty string, for a call to fill in. */
    public NativeString() {
        this(new byte[0]);
    }

    /** Creates a string with a copy of {@code bytes}, which may include zeros. */
    public NativeString(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    /** Creates a string with the UTF-8 bytes of {@code text}. */
    public NativeString(String text) {
        this.bytes = text.getBytes(UTF_8);
    }

    /** Returns a string that reads and writes {@code target}. It is for generated code, and not for programs. */
    public static NativeString $over(Bytes target) {
        NativeString reference = new NativeString();
        reference.target = target;
        return reference;
    }

    /** Returns a copy of the content. Changing that array does not change this string. */
    public byte[] bytes() {
        return target == null ? bytes.clone() : target.get();
    }

    /** Replaces the content with a copy of {@code content}, and returns this string. */
    public NativeString bytes(byte[] content) {
        if (target == null) {
            bytes = content.clone();
        } else {
            target.set(content);
        }
        return this;
    }

    /** Returns the length in bytes, which for text may be more than the number of characters. */
    public int size() {
        return (target == null ? bytes : target.get()).length;
    }

    /** Returns the content decoded as UTF-8. */
    @Override
    public String toString() {
        return new String(target == null ? bytes : target.get(), UTF_8);
    }
}

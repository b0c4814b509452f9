package dev.gatun.runtime.hooks;

/**
 * Reads and writes a string that lives in C++. This is how a {@link dev.gatun.runtime.NativeString} reaches native memory
 * without depending on the rest of the runtime. Programs do not implement it: they call a generated {@code x_ref} method.
 *
 * <pre>{@code
 * NativeString name = person.name_ref(); // the runtime supplies a Bytes for the C++ string
 * byte[] old = name.bytes();             // calls get
 * name.bytes(replacement);               // calls set
 * }</pre>
 */
public interface Bytes {
    /** Returns a copy of the bytes that the C++ string has now. */
    byte[] get();

    /** Replaces the content of the C++ string with a copy of {@code content}. */
    void set(byte[] content);
}

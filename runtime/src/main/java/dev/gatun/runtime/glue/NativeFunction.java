package dev.gatun.runtime.glue;

/** A function that came from C++, as the superclass of a generated implementation of its interface. */
public abstract class NativeFunction {
    /** A function pointer, or the block of a {@code std::function}. */
    final long address;

    protected NativeFunction(long address) {
        this.address = address;
    }

    public static long addressOf(NativeFunction function) {
        return function.address;
    }
}

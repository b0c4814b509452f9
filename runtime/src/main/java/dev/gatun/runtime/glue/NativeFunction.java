package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.lifetimes.Claim;
import dev.gatun.runtime.internal.lifetimes.Source;
import org.jspecify.annotations.Nullable;

/** A function that came from C++, as the superclass of a generated implementation of its interface. */
public abstract class NativeFunction {
    /** A function pointer, or the block of a {@code std::function}. */
    final long address;

    /** Null for a function pointer, which owns nothing. */
    @Nullable
    Claim claim;

    /** What a {@code std::function} may have captured. */
    @SuppressWarnings("UnusedVariable")
    private Source[] sources = Source.NONE;

    protected NativeFunction(long address) {
        this.address = address;
    }

    public static long addressOf(NativeFunction function) {
        return function.address;
    }

    final void hold(Source[] captured) {
        if (claim != null) {
            sources = captured;
            claim.dependOn(captured);
        }
    }
}

package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.calls.Shim;

/**
 * The function that frees one kind of C handle.
 *
 * @param traits the constants here that hold
 */
public record FreeFunction(Shim shim, int slot, int traits) {
    /** It takes the address of the pointer. */
    public static final int BY_ADDRESS = 1;

    /** The handle has a count of references, so C may go on using one that Java has freed. */
    public static final int COUNTED = 2;

    /** The collector and scopes call it too. */
    public static final int COLLECTED = 4;

    /** The count is in the struct, and any function may give a further reference. Each Java object then stands for one. */
    public static final int SHARED = 8;

    boolean has(int trait) {
        return (traits & trait) != 0;
    }

    void call(long handle) {
        if (!has(BY_ADDRESS)) {
            shim.call(slot, handle, 0, 0);
            return;
        }
        long cell = RawMemory.allocate(8);
        try {
            RawMemory.put64(cell, handle);
            shim.call(slot, cell, 0, 0);
        } finally {
            RawMemory.free(cell);
        }
    }
}

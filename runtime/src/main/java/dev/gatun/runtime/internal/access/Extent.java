package dev.gatun.runtime.internal.access;

/** A range of native memory. */
public record Extent(long address, long size) {
    public boolean contains(long pointer) {
        return Long.compareUnsigned(pointer - address, size) < 0;
    }
}

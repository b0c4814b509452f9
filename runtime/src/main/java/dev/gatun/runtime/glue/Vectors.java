package dev.gatun.runtime.glue;

import java.util.Objects;

/**
 * Reaches the elements of a {@code std::vector} with no call. Where {@code gatun::stride_or} finds that a vector begins with
 * the two ends of its elements, the table has their size in place of the method's thunk.
 */
public final class Vectors {
    private Vectors() {}

    public static long size(Library library, int slot, long vector) {
        long stride = library.getterOffset(slot);
        return library.isOffset(stride) ? count(vector, stride) : library.call(slot, vector);
    }

    /** Returns the address of an element. */
    public static long address(Library library, int slot, long vector, long i) {
        long stride = library.getterOffset(slot);
        return library.isOffset(stride) ? checked(vector, i, stride) : library.call(slot, vector, i);
    }

    /** Returns the word for a number of so many bytes. */
    public static long get(Library library, int slot, long vector, long i, int bytes) {
        if (!library.isOffset(library.getterOffset(slot))) {
            return library.call(slot, vector, i);
        }
        long element = checked(vector, i, bytes);
        return switch (bytes) {
            case 1 -> Memory.get8(element);
            case 2 -> Memory.get16(element);
            case 4 -> Memory.get32(element);
            default -> Memory.get64(element);
        };
    }

    public static void put(Library library, int slot, long vector, long i, long word, int bytes) {
        if (!library.isOffset(library.getterOffset(slot))) {
            library.call(slot, vector, i, word);
            return;
        }
        long element = checked(vector, i, bytes);
        switch (bytes) {
            case 1 -> Memory.put8(element, word);
            case 2 -> Memory.put16(element, word);
            case 4 -> Memory.put32(element, word);
            default -> Memory.put64(element, word);
        }
    }

    /** A division would take most of the time, so it is left to the indices that may be out of bounds. */
    private static long checked(long vector, long i, long stride) {
        long first = Memory.get64(vector);
        if (i >>> Integer.SIZE != 0 || i * stride >= Memory.get64(vector + Long.BYTES) - first) {
            Objects.checkIndex(i, count(vector, stride));
        }
        return first + i * stride;
    }

    private static long count(long vector, long stride) {
        long bytes = Memory.get64(vector + Long.BYTES) - Memory.get64(vector);
        return Long.bitCount(stride) == 1 ? bytes >>> Long.numberOfTrailingZeros(stride) : bytes / stride;
    }
}

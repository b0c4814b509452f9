package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Extent;
import dev.gatun.runtime.internal.access.RawMemory;
import java.util.List;

/**
 * Tells whether C++ is inside an object, as a conservative collector would: by looking for its address on the native
 * stack, where the shim has also saved the registers. A stale word only makes an object wait. Each word holds back at most
 * one object by its address and one by its fields, so the wait takes bounded memory.
 */
final class StackScan {
    /** How much of an object is searched for pointers. */
    private static final long SEARCHED_BYTES = 512;

    /** No system maps memory below this, so a smaller word is a number. */
    private static final long LOWEST_ADDRESS = 1 << 16;

    private final long[] words;
    private final List<Extent> objects;

    /** Takes the part of the stack to search, and all the objects that may be asked about. */
    StackScan(Extent frames, List<Extent> objects) {
        this.objects = objects;
        words = new long[(int) (frames.size() / 8)];
        for (int i = 0; i < words.length; i++) {
            words[i] = RawMemory.get64(frames.address() + 8L * i);
        }
    }

    /**
     * A method that ends in {@code impl->run()} leaves only {@code impl} on the stack, so the object's own pointers count
     * too. One that another object holds as well leads to something that they share, such as their event loop.
     */
    boolean isInside(Extent object) {
        if (holdsAnyOf(object)) {
            return true;
        }
        for (long at = 0; at + 8 <= Math.min(object.size(), SEARCHED_BYTES); at += 8) {
            long field = RawMemory.get64(object.address() + at);
            if (field >= LOWEST_ADDRESS && holdsAnyOf(new Extent(field, 1)) && !isInAnother(field, object)) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsAnyOf(Extent range) {
        for (long word : words) {
            if (range.contains(word)) {
                return true;
            }
        }
        return false;
    }

    private boolean isInAnother(long field, Extent object) {
        for (Extent other : objects) {
            if (other.address() != object.address() && hasField(other, field)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasField(Extent object, long value) {
        for (long at = 0; at + 8 <= Math.min(object.size(), SEARCHED_BYTES); at += 8) {
            if (RawMemory.get64(object.address() + at) == value) {
                return true;
            }
        }
        return false;
    }
}

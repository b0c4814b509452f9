package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.calls.Block;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A Java array or other mutable value that a frame has put in native memory. A second parameter that is given the same
 * value gets the same memory, as it would in C++. These form a list, and the newest stands for all.
 */
final class Passed {
    /** The rows of a nested array may be too many to search one by one. */
    private static final int MOST_SEARCHED = 32;

    final Object value;
    final long block;

    /** Null unless the value is an array of primitives. */
    final @Nullable Element element;

    /** Where the elements lie as they were before the call, if C++ may change them, or else zero. */
    long snapshot;

    private final @Nullable Passed earlier;
    private final int place;
    private final @Nullable IdentityHashMap<Object, Passed> index;

    Passed(Object value, long block, @Nullable Element element, long snapshot, @Nullable Passed earlier) {
        this.value = value;
        this.block = block;
        this.element = element;
        this.snapshot = snapshot;
        this.earlier = earlier;
        place = earlier == null ? 0 : earlier.place + 1;
        index = earlier == null || place < MOST_SEARCHED ? null : earlier.indexed();
        if (index != null) {
            index.put(value, this);
        }
    }

    private IdentityHashMap<Object, Passed> indexed() {
        if (index != null) {
            return index;
        }
        IdentityHashMap<Object, Passed> all = new IdentityHashMap<>();
        for (Passed each = this; each != null; each = each.earlier) {
            all.putIfAbsent(each.value, each);
        }
        return all;
    }

    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Passed find(Object wanted) {
        if (index != null) {
            return index.get(wanted);
        }
        Passed each = this;
        while (each != null && each.value != wanted) {
            each = each.earlier;
        }
        return each;
    }

    /** Brings back what C++ changed in this array, and in the earlier ones. */
    void bringBackAll() {
        bringBack();
        for (Passed each = earlier; each != null; each = each.earlier) {
            each.bringBack();
        }
    }

    private void bringBack() {
        if (snapshot != 0 && element != null) {
            Changes.bringBack(element, block + Block.PAYLOAD, snapshot, value);
        }
    }
}

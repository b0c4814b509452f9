package dev.gatun.runtime.glue;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arguments that outlast their call: Java's copies of arrays and strings, and the C++ objects made from them. */
final class Temporaries {
    private final List<MemorySegment> copies = new ArrayList<>(2);
    private @Nullable Arena arena;
    private long listCell;
    private @Nullable Ownership objects;

    long allocate(long bytes) {
        if (arena == null) {
            arena = Arena.ofAuto();
        }
        copies.add(arena.allocate(bytes, 16));
        return copies.getLast().address();
    }

    long listCell() {
        listCell = allocate(8);
        return listCell;
    }

    /** Takes charge of the C++ objects, once the thunk has listed them all. */
    void seal() {
        long list = listCell == 0 ? 0 : Memory.get64(listCell);
        if (list != 0) {
            objects = Ownership.ofBlock(this, list);
        }
    }

    /** Destroys the C++ objects now, rather than after a collection. */
    void release() {
        if (objects != null) {
            objects.free();
        }
    }
}

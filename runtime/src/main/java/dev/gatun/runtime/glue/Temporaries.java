package dev.gatun.runtime.glue;

import java.lang.foreign.Linker;
import org.jspecify.annotations.Nullable;

/** Arguments that outlast their call: Java's copies of arrays and strings, and the C++ objects made from them. */
final class Temporaries {
    // Not an arena: an automatic one is freed only by the collector, and closing a shared one stops every thread.
    private static final long MALLOC = find("malloc");
    private static final long FREE = find("free");

    /** Each copy begins with the address of the one before, in as many bytes as keep it aligned. */
    private static final long LINK = 16;

    private @Nullable Claim claim;
    private long listCell;

    private static final class Claim extends Ownership {
        long objects;
        long newestCopy;
        long bytes;

        Claim(Temporaries holder) {
            super(holder);
        }

        @Override
        void destroy() {
            if (objects != 0) {
                Block.release(objects);
            }
            while (newestCopy != 0) {
                long copy = newestCopy;
                newestCopy = Memory.get64(copy);
                Downcalls.plain(FREE, copy);
            }
            MemoryPressure.copiesFreed(bytes);
        }
    }

    long allocate(long bytes) {
        Claim claim = claimed();
        long copy = Downcalls.plain(MALLOC, LINK + bytes);
        if (copy == 0) {
            throw new OutOfMemoryError("Cannot allocate " + bytes + " bytes for the copy of an argument");
        }
        Memory.put64(copy, claim.newestCopy);
        claim.newestCopy = copy;
        claim.bytes += bytes;
        MemoryPressure.copyMade(bytes);
        return copy + LINK;
    }

    private Claim claimed() {
        if (claim == null) {
            claim = new Claim(this);
        }
        return claim;
    }

    void keep(NativeObject object) {
        claimed().links().store(new Object(), Needs.ofStored(new Source.Kept(object)));
    }

    @Nullable
    Ownership claim() {
        return claim;
    }

    long listCell() {
        listCell = allocate(8);
        Memory.put64(listCell, 0);
        return listCell;
    }

    /** Takes charge of the C++ objects, once the thunk has listed them all. */
    void seal() {
        if (claim != null && listCell != 0) {
            claim.objects = Memory.get64(listCell);
        }
        Calls.fence(this);
    }

    /** Frees everything now, rather than after a collection. */
    void release() {
        if (claim != null) {
            claim.free();
        }
    }

    private static long find(String function) {
        return Linker.nativeLinker()
                .defaultLookup()
                .find(function)
                .orElseThrow()
                .address();
    }
}

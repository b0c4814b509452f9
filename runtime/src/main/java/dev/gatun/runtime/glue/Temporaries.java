package dev.gatun.runtime.glue;

import org.jspecify.annotations.Nullable;

/** Arguments that outlast their call: Java's copies of arrays and strings, and the C++ objects made from them. */
final class Temporaries {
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
            Copies.free(newestCopy);
            MemoryPressure.copiesFreed(bytes);
        }
    }

    long allocate(long bytes) {
        Claim claim = claimed();
        claim.newestCopy = Copies.add(claim.newestCopy, bytes);
        claim.bytes += bytes;
        MemoryPressure.copyMade(bytes);
        return claim.newestCopy + Copies.LINK;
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
}

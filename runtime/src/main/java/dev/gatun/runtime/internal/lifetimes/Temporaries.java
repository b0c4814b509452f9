package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.calls.Copies;
import org.jspecify.annotations.Nullable;

/** Arguments that outlast their call: Java's copies of arrays and strings, and the C++ objects made from them. */
final class Temporaries {
    private @Nullable CopiesClaim claim;
    private long listCell;

    private static final class CopiesClaim extends Claim {
        long objects;
        long newestCopy;
        long bytes;

        CopiesClaim(Temporaries holder) {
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

    /** Returns one that others can depend on at once, and that {@link #adopt}s its memory later. */
    static Temporaries toBeFilled() {
        Temporaries empty = new Temporaries();
        empty.claimed();
        return empty;
    }

    void adopt(long pieces, long bytes) {
        CopiesClaim claim = claimed();
        claim.newestCopy = pieces;
        claim.bytes = bytes;
        MemoryPressure.copiesTaken(bytes);
        Jdk.keepReachable(this);
    }

    long allocate(long bytes) {
        CopiesClaim claim = claimed();
        claim.newestCopy = Copies.add(claim.newestCopy, bytes);
        claim.bytes += bytes;
        MemoryPressure.copyMade(bytes);
        return claim.newestCopy + Copies.LINK;
    }

    private CopiesClaim claimed() {
        if (claim == null) {
            claim = new CopiesClaim(this);
        }
        return claim;
    }

    void keep(Wrapper object) {
        claimed().links().store(new Link(), Dependencies.ofStored(new Source.Kept(object)));
    }

    @Nullable
    Claim claim() {
        return claim;
    }

    long bytes() {
        return claim == null ? 0 : claim.bytes;
    }

    long listCell() {
        listCell = allocate(8);
        RawMemory.put64(listCell, 0);
        return listCell;
    }

    /** Takes charge of the C++ objects, once the thunk has listed them all. */
    void seal() {
        if (claim != null && listCell != 0) {
            claim.objects = RawMemory.get64(listCell);
        }
        Jdk.keepReachable(this);
    }

    /** Frees everything now, rather than after a collection. */
    void release() {
        if (claim != null) {
            claim.free();
        }
    }
}

package dev.gatun.runtime.glue;

import java.util.List;

/** Finds the objects that point into one that the program has closed, whose destructors would use freed memory. */
final class Orphans {
    record Extent(long address, long size) {
        boolean contains(long pointer) {
            return Long.compareUnsigned(pointer - address, size) < 0;
        }
    }

    private Orphans() {}

    /** Notes where an object lies that the program is about to close, if that destroys it and something needs it. */
    static void closing(Ownership claim) {
        Links links = claim.linksIfAny();
        if (links != null && links.dependents() > 0) {
            Extent extent = claim.extent();
            if (extent != null && claim.otherHolders(false) == 0) {
                links.closed = extent;
            }
        }
    }

    /** Takes an unreachable object. */
    static boolean isOrphan(Ownership claim) {
        Links links = claim.linksIfAny();
        if (links == null || !claim.hasDestructor()) {
            return false;
        }
        List<Links> needed = links.needed();
        for (Links each : needed) {
            Extent closed = each.closed;
            if (closed != null && pointsInto(claim, closed) && !isReused(closed, needed)) {
                return true;
            }
        }
        return false;
    }

    private static boolean pointsInto(Ownership claim, Extent target) {
        Extent own = claim.extent();
        for (long at = 0; own != null && at + 8 <= own.size(); at += 8) {
            if (target.contains(Memory.get64(own.address() + at))) {
                return true;
            }
        }
        return false;
    }

    /** The object may have been pointed at a successor, which the allocator put in the same place. */
    private static boolean isReused(Extent closed, List<Links> needed) {
        for (Links each : needed) {
            Extent open = each.claim.extent();
            if (open != null && open.contains(closed.address())) {
                return true;
            }
        }
        return false;
    }
}

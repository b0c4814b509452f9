package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Extent;
import dev.gatun.runtime.internal.access.RawMemory;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects that point into one that the program has closed. Their destructors would use freed memory, so the
 * collector leaks them, and says so.
 */
final class DanglingPointers {

    private static final Set<String> WARNED = ConcurrentHashMap.newKeySet();

    private DanglingPointers() {}

    /** Notes where an object lies that the program is about to close, if that destroys it and something needs it. */
    static void closing(Claim claim) {
        Links links = claim.linksIfAny();
        if (links != null && links.dependents() > 0) {
            Extent extent = claim.extent();
            if (extent != null && claim.otherHolders(false) == 0) {
                links.closed = extent;
            }
        }
    }

    /** Takes an unreachable object, and returns the closed one that it points into, if there is one. */
    static @Nullable Claim closedTargetOf(Claim claim) {
        Links links = claim.linksIfAny();
        if (links == null || !claim.hasDestructor()) {
            return null;
        }
        List<Links> needed = links.needed();
        for (Links each : needed) {
            Extent closed = each.closed;
            if (closed != null && pointsInto(claim, closed) && !isReused(closed, needed)) {
                return each.claim;
            }
        }
        return null;
    }

    /** Warns once for each pair of classes. */
    static void reportLeak(Claim leaked, Claim closed) {
        if (WARNED.add(leaked.classKey() + " " + closed.classKey())) {
            System.err.println("Gatun: warning: a " + leaked.className() + " was leaked, because it points into a "
                    + closed.className() + " that was closed first, and its destructor would use freed memory. Close it"
                    + " before that one. Later leaks of this kind are not reported.");
        }
    }

    private static boolean pointsInto(Claim claim, Extent target) {
        Extent own = claim.extent();
        for (long at = 0; own != null && at + 8 <= own.size(); at += 8) {
            if (target.contains(RawMemory.get64(own.address() + at))) {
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

package dev.gatun.runtime.internal.lifetimes;

import org.jspecify.annotations.Nullable;

/**
 * Numbers objects in the order that they were made, across threads, which is how {@link Cycles} orders a cycle.
 *
 * <p>One counter for all would make threads wait for each other, and reading the time adds half to the cost of a
 * construction. So each group of threads has a clock, which only counts while it is the one in use, and otherwise reads
 * the time. Its caller must hold a lock.
 */
final class CreationClock {
    private static final long START = System.nanoTime();

    /** A clock that has read the time this often tries again to be alone. */
    private static final int READINGS_BETWEEN_TRIES = 4096;

    /**
     * A class whose objects never have links is in no cycle. After this many it is spared the time, until one has. Those
     * made in between are in order only with the others of their thread.
     */
    private static final int OBJECTS_WITH_NO_LINKS = 1 << 20;

    /** By a hash of the class. A collision or a lost update only changes when the sparing starts. */
    private static final int[] TIMED = new int[1024];

    private static final boolean[] LINKED = new boolean[TIMED.length];

    /** The only clock that has been used since it last read the time, if there is one. */
    private static volatile @Nullable CreationClock alone;

    private long last;
    private int readings;

    /** Notes that an object of this class could be in a cycle. */
    static void linked(Claim claim) {
        if (!LINKED[indexOf(claim)]) {
            LINKED[indexOf(claim)] = true;
        }
    }

    /** Counting stays behind the time, since making an object takes more than a nanosecond. */
    @SuppressWarnings("ReferenceEquality")
    long next(Claim claim) {
        return alone == this || isInNoCycle(indexOf(claim)) ? ++last : fromTheTime();
    }

    private static boolean isInNoCycle(int index) {
        if (LINKED[index]) {
            return false;
        }
        if (TIMED[index] < OBJECTS_WITH_NO_LINKS) {
            TIMED[index]++;
            return false;
        }
        return true;
    }

    private static int indexOf(Claim claim) {
        return (int) (claim.classKey() / 8) & (TIMED.length - 1);
    }

    /** The time is read before {@link #alone}, and again after setting that, so no clock counts on from an earlier time. */
    private long fromTheTime() {
        long now = System.nanoTime() - START;
        if (alone != null) {
            alone = null;
        } else if (++readings == READINGS_BETWEEN_TRIES) {
            readings = 0;
            alone = this;
            now = System.nanoTime() - START;
        }
        last = Math.max(last + 1, now);
        return last;
    }
}

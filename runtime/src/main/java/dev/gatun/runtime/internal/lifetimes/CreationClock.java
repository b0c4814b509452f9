package dev.gatun.runtime.internal.lifetimes;

import org.jspecify.annotations.Nullable;

/**
 * Numbers objects in the order that they were made, across threads. One counter for all would make threads that
 * construct wait for each other, and reading the time costs a third of a construction. So each group of threads has a clock,
 * which reads the time while others are in use too, and only counts while it is alone.
 *
 * <p>A clock's caller must hold a lock.
 */
final class CreationClock {
    private static final long START = System.nanoTime();

    /** A clock that has read the time this often tries again to be alone. */
    private static final int READINGS_BETWEEN_TRIES = 4096;

    /** The only clock that has been used since it last read the time, if there is one. */
    private static volatile @Nullable CreationClock alone;

    private long last;
    private int readings;

    /** Counting stays behind the time, since making an object takes more than a nanosecond. */
    @SuppressWarnings("ReferenceEquality")
    long next() {
        return alone == this ? ++last : fromTheTime();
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

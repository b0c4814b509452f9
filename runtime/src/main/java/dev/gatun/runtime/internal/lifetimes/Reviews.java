package dev.gatun.runtime.internal.lifetimes;

import java.lang.ref.PhantomReference;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Looks again and again at the Java objects that are pinned on C++'s account. Nothing says when C++ is done with one, so it
 * is pinned whenever Java uses it, and let go when a later review finds that it is idle.
 */
final class Reviews {
    private static final int FEWEST_BETWEEN_REVIEWS = 16;
    private static final Set<Subject> WATCHED = ConcurrentHashMap.newKeySet();
    private static final AtomicInteger UNTIL_REVIEW = new AtomicInteger(FEWEST_BETWEEN_REVIEWS);
    private static @Nullable Tick tick;

    interface Subject {
        /** Pins it or lets it go, and tells {@link #forget} if there is nothing more to look at. */
        void review();
    }

    /** Reaches the reaper after the next collection. */
    static final class Tick extends PhantomReference<Object> {
        private Tick() {
            super(new Object(), Reaper.UNREACHABLE);
        }
    }

    private Reviews() {}

    /** Returns whether it is new, and so whether to call {@link #added} once the caller holds no lock. */
    static boolean watch(Subject subject) {
        return WATCHED.add(subject);
    }

    static void forget(Subject subject) {
        WATCHED.remove(subject);
    }

    static void added() {
        awaitCollection();
        // Reviews between collections let the first of them find most of the garbage.
        if (UNTIL_REVIEW.decrementAndGet() == 0) {
            review();
        }
    }

    static void afterCollection() {
        synchronized (Reviews.class) {
            tick = null;
        }
        awaitCollection();
        review();
    }

    private static synchronized void awaitCollection() {
        if (tick == null && !WATCHED.isEmpty()) {
            tick = new Tick();
        }
    }

    private static void review() {
        WATCHED.forEach(Subject::review);
        UNTIL_REVIEW.set(Math.max(FEWEST_BETWEEN_REVIEWS, WATCHED.size() / 4));
    }
}

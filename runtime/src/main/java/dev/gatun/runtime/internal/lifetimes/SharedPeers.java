package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Jdk;
import java.lang.ref.PhantomReference;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Pins the objects with overrides that Java shares with C++. Nothing says when C++ takes or drops a share, so each is
 * pinned whenever Java uses it, and let go when a later review finds that it is idle and that C++ has no pointer to it.
 * A {@code weak_ptr} counts, since it could be locked after the Java object has gone.
 */
final class SharedPeers {
    private static final int FEWEST_BETWEEN_REVIEWS = 16;

    private static final Set<Peer> WATCHED = ConcurrentHashMap.newKeySet();
    private static final AtomicInteger UNTIL_REVIEW = new AtomicInteger(FEWEST_BETWEEN_REVIEWS);

    private static @Nullable Tick tick;

    /** Reaches the reaper after the next collection. */
    static final class Tick extends PhantomReference<Object> {
        private Tick() {
            super(new Object(), Reaper.UNREACHABLE);
        }
    }

    private SharedPeers() {}

    static void watch(Wrapper object) {
        boolean added;
        synchronized (object.handle()) {
            object.watchUses();
            used(object);
            added = WATCHED.add(object.handle());
        }
        if (added) {
            awaitCollection();
            // Reviews between collections let the first of them find most of the garbage.
            if (UNTIL_REVIEW.decrementAndGet() == 0) {
                review();
            }
        }
    }

    static void used(Wrapper object) {
        Peer handle = object.handle();
        if (!handle.used) {
            synchronized (handle) {
                handle.used = true;
                handle.pin(object);
            }
        }
    }

    static void afterCollection() {
        synchronized (SharedPeers.class) {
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
        WATCHED.forEach(SharedPeers::review);
        UNTIL_REVIEW.set(Math.max(FEWEST_BETWEEN_REVIEWS, WATCHED.size() / 4));
    }

    private static void review(Peer handle) {
        synchronized (handle) {
            Wrapper object = handle.objectIfAlive();
            if (object == null || !object.claim().isShared()) {
                WATCHED.remove(handle);
            } else if (handle.used) {
                // The call may not have taken its share yet.
                handle.used = false;
            } else if (object.claim().otherHolders(true) > (object.type.sharesFromThis() ? 1 : 0)) {
                handle.pin(object);
            } else {
                handle.unpin();
            }
            Jdk.keepReachable(object);
        }
    }
}

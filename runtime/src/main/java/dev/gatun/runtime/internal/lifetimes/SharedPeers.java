package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Jdk;

/**
 * Pins the objects with overrides that Java shares with C++, until a {@linkplain Reviews review} finds that C++ has no pointer
 * to one. A {@code weak_ptr} counts, since it could be locked after the Java object has gone.
 */
final class SharedPeers {
    private SharedPeers() {}

    static void watch(Wrapper object) {
        boolean added;
        synchronized (object.handle()) {
            object.watchUses();
            used(object);
            added = Reviews.watch(object.handle());
        }
        if (added) {
            Reviews.added();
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

    static void review(Peer handle) {
        synchronized (handle) {
            Wrapper object = handle.objectIfAlive();
            if (object == null || !object.claim().isShared()) {
                Reviews.forget(handle);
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

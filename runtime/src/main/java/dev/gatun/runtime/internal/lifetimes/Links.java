package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Extent;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one native object needs until its destructor has run, and how many others need it. Links join claims, and not
 * their Java objects, so a whole chain or cycle becomes unreachable at once and the reaper only has to order it.
 */
final class Links {
    /** Who destroys the object once it is unreachable. */
    enum Fate {
        OWN,
        /** A holder is expected to, and Java will hear of it. If that has not happened, the collector does. */
        AFTER_HOLDER,
        /** A holder does, without telling Java. */
        LEFT_TO_HOLDER
    }

    private static final VarHandle DEPENDENTS = dependentsField();

    final Claim claim;

    /** Where the object lay, if the program closed it while others needed it. */
    volatile @Nullable Extent closed;

    volatile Fate fate = Fate.OWN;

    private volatile int dependents;
    private volatile boolean unreachable;
    private Dependencies madeFrom = Dependencies.NONE;

    /** By the field that holds them, or under a key of their own where nothing replaces them. */
    private volatile @Nullable Map<Object, Dependencies> stored;

    Links(Claim claim) {
        this.claim = claim;
    }

    void setMadeFrom(Dependencies dependencies) {
        Dependencies before = madeFrom;
        madeFrom = dependencies;
        replace(before, dependencies);
    }

    synchronized void store(Object key, Dependencies dependencies) {
        Map<Object, Dependencies> all = stored;
        if (all == null) {
            all = new HashMap<>();
            stored = all;
        }
        Dependencies before = all.put(key, dependencies);
        replace(before == null ? Dependencies.NONE : before, dependencies);
    }

    synchronized void forget(Object key) {
        Map<Object, Dependencies> all = stored;
        Dependencies before = all == null ? null : all.remove(key);
        if (before != null) {
            replace(before, Dependencies.NONE);
        }
    }

    /** Lets go of everything, once the object has ended. */
    void drop() {
        setMadeFrom(Dependencies.NONE);
        if (stored != null) {
            for (Dependencies dependencies : takeStored()) {
                replace(dependencies, Dependencies.NONE);
            }
        }
    }

    private synchronized List<Dependencies> takeStored() {
        Map<Object, Dependencies> all = stored;
        stored = null;
        return all == null ? List.of() : List.copyOf(all.values());
    }

    private static void replace(Dependencies before, Dependencies after) {
        for (Links needed : after.claims()) {
            DEPENDENTS.getAndAdd(needed, 1);
        }
        for (Links needed : before.claims()) {
            DEPENDENTS.getAndAdd(needed, -1);
            if (needed.unreachable) {
                Reaper.revisit(needed);
            }
        }
    }

    /** Returns each needed object as often as this one counts among its dependents. */
    synchronized List<Links> needed() {
        List<Links> needed = new ArrayList<>(List.of(madeFrom.claims()));
        Map<Object, Dependencies> all = stored;
        if (all != null) {
            all.values().forEach(dependencies -> needed.addAll(List.of(dependencies.claims())));
        }
        return needed;
    }

    int dependents() {
        return dependents;
    }

    void markUnreachable() {
        unreachable = true;
    }

    /** Returns whether only its dependents keep the reaper from freeing it. */
    boolean isWaiting() {
        return unreachable && !claim.hasEnded();
    }

    private static VarHandle dependentsField() {
        try {
            return MethodHandles.lookup().findVarHandle(Links.class, "dependents", int.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("dependents", e);
        }
    }
}

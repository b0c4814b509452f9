package dev.gatun.runtime.glue;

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

    final Ownership claim;

    /** Where the object lay, if the program closed it while others needed it. */
    volatile Orphans.@Nullable Extent closed;

    volatile Fate fate = Fate.OWN;

    private volatile int dependents;
    private volatile boolean unreachable;
    private Needs madeFrom = Needs.NONE;

    /** By the field that holds them, or under a key of their own where nothing replaces them. */
    private volatile @Nullable Map<Object, Needs> stored;

    Links(Ownership claim) {
        this.claim = claim;
    }

    void setMadeFrom(Needs needs) {
        Needs before = madeFrom;
        madeFrom = needs;
        replace(before, needs);
    }

    synchronized void store(Object key, Needs needs) {
        Map<Object, Needs> all = stored;
        if (all == null) {
            all = new HashMap<>();
            stored = all;
        }
        Needs before = all.put(key, needs);
        replace(before == null ? Needs.NONE : before, needs);
    }

    synchronized void forget(Object key) {
        Map<Object, Needs> all = stored;
        Needs before = all == null ? null : all.remove(key);
        if (before != null) {
            replace(before, Needs.NONE);
        }
    }

    /** Lets go of everything, once the object has ended. */
    void drop() {
        setMadeFrom(Needs.NONE);
        if (stored != null) {
            for (Needs needs : takeStored()) {
                replace(needs, Needs.NONE);
            }
        }
    }

    private synchronized List<Needs> takeStored() {
        Map<Object, Needs> all = stored;
        stored = null;
        return all == null ? List.of() : List.copyOf(all.values());
    }

    private static void replace(Needs before, Needs after) {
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
        Map<Object, Needs> all = stored;
        if (all != null) {
            all.values().forEach(needs -> needed.addAll(List.of(needs.claims())));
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

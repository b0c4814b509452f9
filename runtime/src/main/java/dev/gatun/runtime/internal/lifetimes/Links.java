package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Extent;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

    private volatile @Nullable Link stored;

    Links(Claim claim) {
        this.claim = claim;
    }

    void setMadeFrom(Dependencies dependencies) {
        Dependencies before = madeFrom;
        madeFrom = dependencies;
        replace(before, dependencies);
    }

    /** Puts these in place of what the link had. */
    void store(Link link, Dependencies dependencies) {
        if (link.listed) {
            replace(link.getAndSet(dependencies), dependencies);
        } else {
            add(link, dependencies);
        }
    }

    private synchronized void add(Link link, Dependencies dependencies) {
        if (!link.listed) {
            link.next = stored;
            if (link.next != null) {
                link.next.previous = link;
            }
            stored = link;
            link.listed = true;
        }
        replace(link.getAndSet(dependencies), dependencies);
    }

    /** Takes a link that is stored only once. */
    synchronized void forget(Link link) {
        if (!link.listed) {
            return;
        }
        if (link.previous == null) {
            stored = link.next;
        } else {
            link.previous.next = link.next;
        }
        if (link.next != null) {
            link.next.previous = link.previous;
        }
        link.previous = null;
        link.next = null;
        link.listed = false;
        replace(link.getAndSet(Dependencies.NONE), Dependencies.NONE);
    }

    /** Lets go of everything, once the object has ended. */
    void drop() {
        setMadeFrom(Dependencies.NONE);
        for (Link first = stored; first != null; first = stored) {
            forget(first);
        }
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
        for (Link each = stored; each != null; each = each.next) {
            Collections.addAll(needed, each.get().claims());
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

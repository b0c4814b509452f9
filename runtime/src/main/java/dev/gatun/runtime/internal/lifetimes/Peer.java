package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.callbacks.UpcallHandler;
import dev.gatun.runtime.internal.callbacks.UpcallTarget;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The handle of an object with overrides. It is weak while Java owns the object, or that could never be collected. */
final class Peer extends UpcallTarget implements Reviews.Subject {
    /** Those under which {@link Peers} knows the object. */
    List<Long> addresses = List.of();

    /** What the object was last borrowed from, while C++ owned it. */
    Source[] lenders = Source.NONE;

    /** Whether Java has used the object since {@link SharedPeers} last looked. */
    volatile boolean used;

    private boolean released;

    Peer(Wrapper object, UpcallHandler<?> handler) {
        super(object.type.shim(), handler, null, new WeakReference<>(object));
    }

    synchronized void pin(Wrapper object) {
        if (!released) {
            keep(object);
        }
    }

    synchronized void unpin() {
        keep(null);
        lenders = Source.NONE;
    }

    @Nullable
    Wrapper objectIfAlive() {
        return (Wrapper) targetIfAlive();
    }

    @Override
    public void review() {
        SharedPeers.review(this);
    }

    /** The C++ object has been destroyed. */
    @Override
    protected void released() {
        Wrapper object = objectIfAlive();
        synchronized (this) {
            released = true;
            unpin();
        }
        Peers.destroyed(this);
        if (object != null) {
            // If C++ deleted the object through a raw pointer, Java must not do so again.
            if (object.claim != null) {
                object.claim.end();
            }
            object.markClosed();
        }
    }
}

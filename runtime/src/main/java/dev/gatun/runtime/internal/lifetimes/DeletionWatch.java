package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.calls.Handle;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Hears when C++ deletes an object that Java made, and then ends it, so that it is not used or freed again. */
public final class DeletionWatch extends Handle {
    private final WeakReference<Wrapper> object;

    /** It outlives the Java object, which may be collected before a parent deletes its C++. */
    private volatile @Nullable Claim claim;

    /** Set if the handle was released before the object was made, as by a shim that could not link the subclass. */
    private volatile boolean declined;

    public DeletionWatch(Wrapper object) {
        super(null, null);
        this.object = new WeakReference<>(object);
    }

    /** Follows the construction of the object. */
    public void constructed(Wrapper made) {
        made.claim().watched = !declined;
        claim = made.claim();
    }

    /** The C++ object releases this handle at the end of its destructor. */
    @Override
    protected void released() {
        Claim known = claim;
        if (known == null) {
            declined = true;
            return;
        }
        known.end();
        Wrapper wrapper = object.get();
        if (wrapper != null) {
            wrapper.markClosed();
        }
    }
}

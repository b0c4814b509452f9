package dev.gatun.runtime.glue;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Hears when C++ deletes an object that Java made, and then ends it, so that it is not used or freed again. */
public final class Watch {
    private final WeakReference<NativeObject> object;

    /** It outlives the Java object, which may be collected before a parent deletes its C++. */
    private volatile @Nullable Ownership claim;

    /** Set if the handle was released before the object was made, as by a shim that could not link the subclass. */
    private volatile boolean declined;

    public Watch(NativeObject object) {
        this.object = new WeakReference<>(object);
    }

    /** Returns the handle that the C++ object releases at the end of its destructor. */
    public long handle(Library library) {
        return Handles.strong(library, this, null).id;
    }

    /** Follows the construction of the object. */
    public void constructed(NativeObject made) {
        made.claim().watched = !declined;
        claim = made.claim();
    }

    void deleted() {
        Ownership known = claim;
        if (known == null) {
            declined = true;
            return;
        }
        known.end();
        NativeObject wrapper = object.get();
        if (wrapper != null) {
            wrapper.markClosed();
        }
    }
}

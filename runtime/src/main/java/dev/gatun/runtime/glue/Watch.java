package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.callbacks.JavaEntry;
import dev.gatun.runtime.internal.lifetimes.DeletionWatch;

/** Has C++ say when it deletes an object that a generated constructor is making. */
public final class Watch {
    private final DeletionWatch watch;

    public Watch(NativeObject object) {
        watch = new DeletionWatch(object);
    }

    /** Returns the handle that the C++ object releases at the end of its destructor. */
    public long handle(Library library) {
        return JavaEntry.register(library.shim(), watch);
    }

    /** Follows the construction of the object. */
    public void constructed(NativeObject made) {
        watch.constructed(made);
    }
}

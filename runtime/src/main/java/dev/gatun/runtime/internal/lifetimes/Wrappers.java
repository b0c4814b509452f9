package dev.gatun.runtime.internal.lifetimes;

/** What other packages may ask of a {@link Wrapper}, or do to it. */
public final class Wrappers {
    private Wrappers() {}

    public static WrapperType<?> typeOf(Wrapper object) {
        object.complete();
        return object.type;
    }

    public static boolean isClosed(Wrapper object) {
        return object.closed;
    }

    public static boolean isBorrowed(Wrapper object) {
        return object.claim == null;
    }

    public static boolean hasOverrides(Wrapper object) {
        return object.peer != null;
    }

    /** Returns whether that freed the object or dropped Java's share. In a callback, it may only happen later. */
    public static boolean close(Wrapper object) {
        return object.closeWhenSafe();
    }

    /** Closes an object that is one of several shares, and leaves any other as it is. */
    public static void dropIfShared(Wrapper object) {
        if (object.claim != null && object.claim.isShared()) {
            object.free();
        }
    }

    /** Keeps the collector from freeing the object. */
    public static void leaveToClose(Wrapper object) {
        if (object.claim != null) {
            object.claim.leaveToClose();
        }
    }

    public static void retain(Wrapper object) {
        if (object.claim != null) {
            object.claim.addReferences(1);
        }
    }

    /** Undoes one {@link #retain}, and returns whether none is left. */
    public static boolean release(Wrapper object) {
        return object.claim == null || object.claim.dropReference();
    }

    /** Returns -1 for an object that Java does not own. */
    public static int referenceCount(Wrapper object) {
        return object.claim == null ? -1 : object.claim.references();
    }

    /** Makes a borrowed object last only as long as {@code source}. */
    public static void endWith(Wrapper object, Source source) {
        object.dependOn(new Source[] {source});
    }

    /** Follows a C function that has written a new address through a {@code T**}. */
    public static void filledIn(Wrapper object, long address) {
        // A function that clears the pointer has freed the object.
        if (address == 0 && object.claim != null) {
            object.claim.end();
        }
        object.pointAt(address);
    }
}

package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.callbacks.CallbackThread;

/** What other packages may ask of a {@link Wrapper}, or do to it. */
public final class Wrappers {
    private Wrappers() {}

    /** Readies what the first object needs, while the bridge links its first call on another thread. */
    public static void prepare() {
        Jdk.initialise(
                Bridge.class,
                Claim.class,
                Reaper.class,
                LiveList.class,
                CreationClock.class,
                MemoryPressure.class,
                WrapperFactory.class,
                Addresses.class,
                CallbackThread.class);
    }

    public static WrapperType<?> typeOf(Wrapper object) {
        object.complete();
        return object.type;
    }

    public static boolean isClosed(Wrapper object) {
        return object.closed;
    }

    /** Returns whether the object is there to be used: not null, not closed, and no part of what has ended. */
    public static boolean isUsable(Wrapper object) {
        object.complete();
        return !object.closed && object.rawAddress() != 0 && Sources.areLive(object.sources());
    }

    /** Returns whether it may be one of an array, so that JavaCPP's position and limit mean something. */
    public static boolean mayBeInArray(Wrapper object) {
        return object.rawCapacity() > 1
                || (object.rawCapacity() == 0 && typeOf(object).has(WrapperType.TRIVIAL));
    }

    /** Returns whether an index may be tried. Only C++ knows how many objects lie at an address that it gave. */
    public static boolean isIndexable(Wrapper object) {
        Wrapper whole = OwnershipTransfers.whole(object);
        return typeOf(object).has(WrapperType.TRIVIAL)
                || (isBorrowed(whole) && whole.peer == null && typeOf(object).size() != 0);
    }

    /** Notes that the {@code close()} of its C++ class is being called, and returns whether that is the first time. */
    public static boolean closeInCpp(Wrapper object) {
        boolean first = !object.closedInCpp;
        object.closedInCpp = true;
        return first;
    }

    /** Returns whether two wrappers stand for one object. A struct and its first field are two. */
    public static boolean areSameObject(Wrapper one, Wrapper other) {
        return one.place() == other.place() && !one.closed && !other.closed && rootOf(one) == rootOf(other);
    }

    private static Class<?> rootOf(Wrapper object) {
        WrapperType<?> type = typeOf(object);
        for (WrapperType<?> base = type.base(); base != null; base = base.base()) {
            type = base;
        }
        return type.javaClass();
    }

    public static int hashOf(Wrapper object) {
        return object.placeHash();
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

    /** Makes a null pointer of a C handle that was freed. */
    public static void revive(Wrapper object) {
        object.revive();
    }

    /** Follows a C function that has written a new address through a {@code T**}. */
    public static void filledIn(Wrapper object, long address) {
        // A function that clears the pointer has freed the object.
        if (address == 0 && object.claim != null) {
            object.claim.end();
        }
        if (object.claim == null) {
            object.attachments = null;
        }
        object.pointAt(address);
        object.index(0, object.rawCapacity());
    }
}

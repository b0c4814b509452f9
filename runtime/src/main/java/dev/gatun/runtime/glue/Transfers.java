package dev.gatun.runtime.glue;

import org.jspecify.annotations.Nullable;

/** Hands Java's objects to C++ smart pointers. */
public final class Transfers {
    private Transfers() {}

    /** Returns a block of the address, Java's share, and a handle that pins what C++ needs while it holds a share. */
    public static <T extends NativeObject> long shared(Frame frame, NativeType<T> type, @Nullable T object) {
        return shared(frame, type, object, false);
    }

    private static <T extends NativeObject> long shared(
            Frame frame, NativeType<T> type, @Nullable T object, boolean counted) {
        long address = type.atOrNull(object);
        if (object == null || address == 0) {
            return 0;
        }
        NativeObject root = Lifetimes.rootOf(object);
        if (root == null || root.ownership == null) {
            throw borrowed(object, "shared_ptr");
        }
        Library library = type.library();
        long share = root.ownership.share(library, library.entry(Library.SHARE));
        if (root.peer != null && SharedPeers.watch(root) && !counted) {
            frame.after(() -> SharedPeers.used(root));
            return frame.words(address, share, 0);
        }
        if (!needsJava(root)) {
            return frame.words(address, share, 0);
        }
        long pin = Handles.strong(library, root.peer == null ? dependencies(root) : root, null).id;
        long block = frame.words(address, share, pin);
        frame.after(() -> {
            if (Block.word(block, 2) != 0) {
                Handles.release(pin);
            }
        });
        return block;
    }

    /** Likewise for a pointer whose count is in the object, which must therefore not be a part of another. */
    public static <T extends NativeObject> long counted(Frame frame, NativeType<T> type, @Nullable T object) {
        if (type.atOrNull(object) != 0 && object != null && whole(object).ownership == null) {
            throw borrowed(object, "counted pointer");
        }
        return shared(frame, type, object, true);
    }

    /** Likewise for a {@code unique_ptr} with a deleter. The thunk clears the address as it takes the object, which is then closed. */
    public static <T extends NativeObject> long moved(Frame frame, NativeType<T> type, @Nullable T object) {
        long block = counted(frame, type, object);
        if (object != null && block != 0) {
            frame.after(() -> {
                if (Block.word(block, 0) == 0) {
                    whole(object).free();
                }
            });
        }
        return block;
    }

    /** Returns a cell with the address. The thunk clears it as it takes the object, which is then closed. */
    public static <T extends NativeObject> long unique(Frame frame, NativeType<T> type, @Nullable T object) {
        long address = type.atOrNull(object);
        long cell = frame.words(address);
        if (object == null || address == 0) {
            return cell;
        }
        NativeObject whole = whole(object);
        Ownership claim = whole.ownership;
        if (claim == null) {
            throw borrowed(object, "unique_ptr");
        }
        if (!claim.offer()) {
            throw new IllegalStateException(
                    "This " + object.type.name() + " has another owner, so a unique_ptr cannot take it");
        }
        frame.after(() -> {
            if (Block.word(cell, 0) == 0) {
                handOver(whole, claim);
            } else {
                claim.withdrawOffer();
            }
        });
        return cell;
    }

    /** Returns an object that a {@code unique_ptr} could take, and null for any other: the array of an out-parameter may hold anything. */
    public static <T extends NativeObject> @Nullable T ifSole(@Nullable T object) {
        Ownership claim = object == null || object.closed ? null : whole(object).ownership;
        return claim == null || claim.isShared() || claim.isDormant() ? null : object;
    }

    private static void handOver(NativeObject object, Ownership claim) {
        if (object.peer != null) {
            Peers.give(object);
            return;
        }
        claim.end();
        if (needsJava(object)) {
            // Nothing will say when C++ destroys the object.
            Attachments.UNOWNED.keep(new Source[] {new Source.Kept(dependencies(object))});
        }
        object.attachments = null;
        object.markClosed();
    }

    static NativeObject whole(NativeObject object) {
        return object.whole == null ? object : object.whole;
    }

    private static boolean needsJava(NativeObject object) {
        return object.peer != null
                || object.sources().length > 0
                || (object.attachments != null && object.attachments.isPointedInto());
    }

    private static Object dependencies(NativeObject object) {
        return new Object[] {object.sources(), object.attachments};
    }

    private static IllegalStateException borrowed(NativeObject object, String pointer) {
        return new IllegalStateException(
                "This " + object.type.name() + " is borrowed, and a " + pointer + " can take only what Java owns");
    }
}

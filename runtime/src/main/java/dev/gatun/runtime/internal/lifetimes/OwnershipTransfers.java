package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.callbacks.JavaEntry;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.calls.Handle;
import dev.gatun.runtime.internal.calls.Handles;
import dev.gatun.runtime.internal.calls.Shim;
import org.jspecify.annotations.Nullable;

/** Hands Java's objects to C++ smart pointers. */
public final class OwnershipTransfers {
    private OwnershipTransfers() {}

    /** Returns a block of the address, Java's share, and a handle that pins what C++ needs while it holds a share. */
    public static <T extends Wrapper> long shared(CallFrame frame, WrapperType<T> type, @Nullable T object) {
        return shared(frame, type, object, false);
    }

    private static <T extends Wrapper> long shared(
            CallFrame frame, WrapperType<T> type, @Nullable T object, boolean counted) {
        long address = Addresses.atOrNull(type, object);
        if (object == null || address == 0) {
            return 0;
        }
        Wrapper root = KeepAlive.rootOf(object);
        if (root == null || root.claim == null) {
            throw borrowed(object, "shared_ptr");
        }
        Shim shim = type.shim();
        long share = root.claim.share(shim, shim.entry(Shim.SHARE));
        if (root.peer != null) {
            SharedPeers.watch(root);
            if (!counted) {
                frame.after(() -> SharedPeers.used(root));
                return frame.words(address, share, 0);
            }
        }
        if (!needsJava(root)) {
            return frame.words(address, share, 0);
        }
        long pin = JavaEntry.register(shim, new Handle(root.peer == null ? dependencies(root) : root));
        long block = frame.words(address, share, pin);
        frame.after(() -> {
            if (Block.word(block, 2) != 0) {
                Handles.release(pin);
            }
        });
        return block;
    }

    /** Likewise for a pointer whose count is in the object, which must therefore not be a part of another. */
    public static <T extends Wrapper> long counted(CallFrame frame, WrapperType<T> type, @Nullable T object) {
        if (Addresses.atOrNull(type, object) != 0 && object != null && whole(object).claim == null) {
            throw borrowed(object, "counted pointer");
        }
        return shared(frame, type, object, true);
    }

    /** Likewise for a {@code unique_ptr} with a deleter. The thunk clears the address as it takes the object, which is then closed. */
    public static <T extends Wrapper> long moved(CallFrame frame, WrapperType<T> type, @Nullable T object) {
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
    public static <T extends Wrapper> long unique(CallFrame frame, WrapperType<T> type, @Nullable T object) {
        long address = Addresses.atOrNull(type, object);
        long cell = frame.words(address);
        if (object == null || address == 0) {
            return cell;
        }
        Wrapper whole = whole(object);
        Claim claim = whole.claim;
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
                whole.carried = false;
            }
        });
        return cell;
    }

    /** Returns an object that a {@code unique_ptr} could take, and null for any other: the array of an out-parameter may hold anything. */
    public static <T extends Wrapper> @Nullable T ifSole(@Nullable T object) {
        Claim claim = object == null || object.closed ? null : whole(object).claim;
        return claim == null || claim.isShared() || claim.isDormant() ? null : object;
    }

    /** Returns what an object points to, for the holder that has just taken it by {@code unique_ptr}. */
    public static @Nullable Object takenOver(@Nullable Wrapper object) {
        if (object == null || object.peer != null) {
            return null;
        }
        whole(object).carried = true;
        return KeepAlive.pointersOf(whole(object));
    }

    private static void handOver(Wrapper object, Claim claim) {
        if (object.peer != null) {
            Peers.give(object);
            return;
        }
        if (needsJava(object) && !object.carried) {
            // Nothing will say when C++ destroys the object.
            Holders.keep(null, "", new Object[] {KeepAlive.pointersOf(object)});
        }
        claim.end();
        object.attachments = null;
        object.markClosed();
    }

    static Wrapper whole(Wrapper object) {
        return object.whole == null ? object : object.whole;
    }

    private static boolean needsJava(Wrapper object) {
        return object.peer != null
                || object.sources().length > 0
                || (object.attachments != null && object.attachments.isPointedInto());
    }

    private static Object dependencies(Wrapper object) {
        return new Object[] {object.sources(), object.attachments};
    }

    private static IllegalStateException borrowed(Wrapper object, String pointer) {
        return new IllegalStateException(
                "This " + object.type.name() + " is borrowed, and a " + pointer + " can take only what Java owns");
    }
}

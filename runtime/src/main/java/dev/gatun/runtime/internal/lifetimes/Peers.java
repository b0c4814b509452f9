package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.callbacks.JavaEntry;
import dev.gatun.runtime.internal.callbacks.UpcallHandler;
import dev.gatun.runtime.internal.calls.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Objects with overrides, as they go to C++ and come back. Each has one Java object and one claim for all its life.
 * While only C++ owns it, the claim is dormant and the handle pins the Java object. The handle's lock guards both.
 */
public final class Peers {
    /** Spares the lookup to classes that have no such object. Classes whose slots collide only pay for it. */
    private static final boolean[] HAS_PEERS = new boolean[4096];

    /** Under the address of each Java superclass. */
    private static final Map<Long, Peer> BY_ADDRESS = new ConcurrentHashMap<>();

    private Peers() {}

    /** Returns the id of the handle through which C++ calls the overrides of an object that is being constructed. */
    public static long register(Wrapper object, UpcallHandler<?> handler) {
        object.peer = new Peer(object, handler);
        return JavaEntry.register(object.type.shim(), object.peer);
    }

    static void made(Wrapper object, Peer handle) {
        List<Long> addresses = new ArrayList<>(1);
        for (WrapperType<?> type = object.type; type != null; type = type.base()) {
            HAS_PEERS[type.slot() & (HAS_PEERS.length - 1)] = true;
            Long address = Addresses.partOf(type, object);
            if (!addresses.contains(address)) {
                addresses.add(address);
                BY_ADDRESS.put(address, handle);
            }
        }
        handle.addresses = addresses;
    }

    static void destroyed(Peer handle) {
        for (int i = 0; i < handle.addresses.size(); i++) {
            BY_ADDRESS.remove(handle.addresses.get(i), handle);
        }
    }

    static <T extends Wrapper> @Nullable T find(WrapperType<T> type, long address) {
        return HAS_PEERS[type.slot() & (HAS_PEERS.length - 1)] ? lookUp(type, address) : null;
    }

    private static <T extends Wrapper> @Nullable T lookUp(WrapperType<T> type, long address) {
        Peer handle = BY_ADDRESS.get(address);
        Wrapper object = handle == null ? null : handle.objectIfAlive();
        return object != null && type.javaClass().isInstance(object) && Addresses.partOf(type, object) == address
                ? type.javaClass().cast(object)
                : null;
    }

    /** After a {@code unique_ptr} took it, unless it has come back during the same call. */
    static void give(Wrapper object) {
        synchronized (object.handle()) {
            if (object.claim().completeOffer()) {
                object.handle().pin(object);
            }
        }
        if (CheckedMode.ON && object.claim().isDormant()) {
            CheckedMode.ended(object);
        }
    }

    /** After C++ gave up sole ownership. */
    static void takeBack(Wrapper object) {
        synchronized (object.handle()) {
            if (!object.claim().takeBack()) {
                return;
            }
            object.handle().unpin();
        }
        object.becomeOwner();
    }

    /** Takes charge of a block with a share of the object, unless Java is its sole owner, and returns whether it did. */
    static boolean takeShare(Wrapper object, long block) {
        boolean taken;
        synchronized (object.handle()) {
            taken = object.claim().takeShare(block, object.rawAddress());
            if (taken) {
                object.handle().lenders = Source.NONE;
            }
        }
        if (taken) {
            SharedPeers.watch(object);
            object.becomeOwner();
        } else if (object.claim().isShared()) {
            Block.release(block);
        } else {
            return false;
        }
        return true;
    }

    /** Keeps what it was borrowed from, if that may be its owner: collecting that would end it. */
    static void borrowed(Wrapper object, Source[] lenders) {
        synchronized (object.handle()) {
            if (object.claim().isDormant() && lenders.length > 0) {
                object.handle().lenders = lenders;
            }
        }
    }

    /** Frees the object or drops Java's share. It stays usable until its C++ destructor closes it. */
    static boolean close(Wrapper object) {
        long share;
        synchronized (object.handle()) {
            if (object.claim().isDormant()) {
                return false;
            }
            share = object.claim().giveUpShare();
            if (share != 0) {
                object.handle().pin(object);
            }
        }
        if (share == 0) {
            return object.claim().free();
        }
        Block.release(share);
        return true;
    }
}

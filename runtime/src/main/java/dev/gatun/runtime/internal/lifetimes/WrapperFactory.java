package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.calls.Block;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Turns the addresses that C++ gives into Java objects, owned or borrowed. */
public final class WrapperFactory {
    private WrapperFactory() {}

    /** Completes a Java constructor with the object that C++ made. */
    public static <T extends Wrapper> void construct(WrapperType<T> type, Wrapper object, long address) {
        Peer peer = object.peer;
        take(type, object, address, peer == null ? TypeSlots.DESTROY : TypeSlots.DESTROY_PEER);
        if (type.has(WrapperType.MADE_BY_LIBRARY)) {
            object.free();
        }
        if (peer != null) {
            Peers.made(object, peer);
            if (type.sharesFromThis()) {
                SharedPeers.watch(object);
            }
        }
    }

    /** Wraps an object that was made with {@code new}. */
    public static <T extends Wrapper> @Nullable T own(WrapperType<T> type, long address) {
        if (address == 0) {
            return null;
        }
        T peer = Peers.find(type, address);
        if (peer != null) {
            Peers.takeBack(peer);
            return peer;
        }
        T object = type.blankFor(address);
        take(type, object, address, TypeSlots.DESTROY);
        return object;
    }

    private static <T extends Wrapper> void take(WrapperType<T> type, Wrapper object, long address, int destroy) {
        object.pointAt(address);
        if (destroy == TypeSlots.DESTROY && type.has(WrapperType.INDESTRUCTIBLE)) {
            return;
        }
        object.bindToCarrier();
        Claim claim = Claim.ofObject(object, type.shim().required(type.slot() + destroy), address);
        if (type.sharesFromThis()) {
            claim.share(type.shim(), type.shim().entry(type.slot() + TypeSlots.SHARE_FROM_THIS));
        }
        object.own(claim);
    }

    /** Wraps a block that holds one share of an object, or an array of them. */
    public static <T extends Wrapper> @Nullable T share(WrapperType<T> type, long block) {
        if (block == 0) {
            return null;
        }
        T peer = Peers.find(type, Block.word(block, 0));
        if (peer != null && Peers.takeShare(peer, block)) {
            return peer;
        }
        // An array may have no first element to ask.
        T object = RawMemory.get64(block + Block.COUNT) == 1 ? type.blankFor(Block.word(block, 0)) : type.newBlank();
        object.pointAt(Block.word(block, 0));
        object.bindToCarrier();
        object.own(Claim.ofShare(object, block));
        object.index(0, RawMemory.get64(block + Block.COUNT));
        return object;
    }

    /**
     * Wraps a pointer or a reference that a call returned. It came from whichever of the receiver and the arguments it
     * lies in; failing that from the receiver, or with no receiver from the arguments.
     */
    public static <T extends Wrapper> @Nullable T borrow(
            WrapperType<T> type, long address, @Nullable Wrapper receiver, @Nullable Object... arguments) {
        if (address == 0) {
            return null;
        }
        if (isAt(type, receiver, address)) {
            return type.javaClass().cast(receiver);
        }
        Wrapper origin = receiver;
        for (Object argument : arguments) {
            if (isAt(type, argument, address)) {
                return type.javaClass().cast(argument);
            }
            if (argument instanceof Wrapper object && Sources.contains(object, address)) {
                origin = object;
            }
        }
        Source[] sources = arguments.length > 0
                ? sourcesOf(type, origin, arguments)
                : origin == null ? Source.NONE : origin.sourcesOfParts();
        if (origin != null && origin.mayKeepObjects()) {
            sources = sourcesOfKept(origin, address, sources);
        }
        T peer = Peers.find(type, address);
        if (peer != null) {
            Peers.borrowed(peer, sources);
            return peer;
        }
        T object = type.blankFor(address);
        object.pointAt(address);
        object.dependOn(sources);
        return object;
    }

    private static <T extends Wrapper> Source[] sourcesOf(
            WrapperType<T> type, @Nullable Wrapper origin, @Nullable Object[] arguments) {
        Sources sources = Sources.ofAddress().add(origin, true);
        for (Object argument : arguments) {
            // Raw memory is mostly an error code, and an opaque handle lives in the library: neither is an origin.
            sources.add(argument, origin == null && argument instanceof Wrapper && type.size() != 0);
        }
        return sources.toArray();
    }

    /** An object of Java's outlasts the holder that it was read from, unless that is to delete it. */
    private static Source[] sourcesOfKept(Wrapper holder, long address, Source[] ofHolder) {
        Wrapper kept = KeepAlive.objectAt(holder, address);
        if (kept == null || kept.peer != null) {
            return ofHolder;
        }
        Links links = kept.claim().linksIfAny();
        return links == null || links.fate == Links.Fate.OWN
                ? kept.sourcesOfParts()
                : Sources.ofAddress().add(kept, true).add(ofHolder, true).toArray();
    }

    private static <T extends Wrapper> boolean isAt(WrapperType<T> type, @Nullable Object candidate, long address) {
        return candidate instanceof Wrapper object
                && type.javaClass().isInstance(object)
                && !object.closed
                && Addresses.atOrNull(type, type.javaClass().cast(object)) == address;
    }

    /** Wraps another part of the same object: a base, or the outcome of a cast. */
    @SuppressWarnings("ReferenceEquality")
    public static <T extends Wrapper> @Nullable T alias(WrapperType<T> type, long address, @Nullable Wrapper whole) {
        T part = borrow(type, address, whole);
        if (part != null && whole != null && part.peer == null && part != whole) {
            part.whole = whole.whole == null ? whole : whole.whole;
        }
        return part;
    }

    public static <T extends Wrapper> T borrowFrom(WrapperType<T> type, long address, Pointer source) {
        T object = type.newBlank();
        object.pointAt(address);
        object.dependOn(Sources.ofAddress().add(source, true).toArray());
        return object;
    }

    public static <T extends Wrapper> @Nullable T wrap(WrapperType<T> type, @Nullable Pointer pointer) {
        long address = Addresses.ofPointer(pointer);
        return pointer == null || address == 0 ? null : borrowFrom(type, address, pointer);
    }

    /** Completes JavaCPP's casting constructor. The position stays apart, since {@code getPointer} sets it afterwards. */
    public static <T extends Wrapper> void reinterpret(WrapperType<T> type, Wrapper object, @Nullable Pointer pointer) {
        long address = Addresses.ofPointer(pointer);
        if (pointer == null || address == 0) {
            return;
        }
        long offset = address - Addresses.raw(pointer);
        if (offset != 0 && (type.size() == 0 || offset % type.size() != 0)) {
            throw new IllegalArgumentException("The pointer's position is not that of a whole " + type.name()
                    + ". Write " + type.name() + ".wrap(pointer).");
        }
        object.pointAt(Addresses.raw(pointer));
        object.dependOn(Sources.ofAddress().add(pointer, true).toArray());
        object.index(offset == 0 ? 0 : offset / type.size(), 0);
    }

    public static <T extends Wrapper> @Nullable T adopt(WrapperType<T> type, @Nullable Pointer pointer) {
        long address = Addresses.ofPointer(pointer);
        if (pointer instanceof Wrapper object && isOwnedByJava(OwnershipTransfers.whole(object))) {
            throw new IllegalStateException("Cannot adopt this " + object.type.name() + ": Java owns it already");
        }
        if (type.has(WrapperType.INDESTRUCTIBLE)) {
            throw new UnsupportedOperationException("Cannot adopt a " + type.name() + ": it has no public destructor");
        }
        T owner = own(type, address);
        if (owner != null && pointer instanceof Wrapper borrowed && borrowed.peer == null) {
            KeepAlive.adopted(owner, borrowed.sources());
            borrowed.dependOn(new Source[] {new Source.Owner(owner)});
            borrowed.whole = owner;
        }
        return owner;
    }

    private static boolean isOwnedByJava(Wrapper object) {
        return object.claim != null && !object.claim.isDormant();
    }

    /** Returns the element {@code i} places after the current one, borrowed from the object. */
    public static Wrapper element(Wrapper object, long i) {
        object.liveAddress();
        return borrowFrom(object.type, object.addressAfter(i), object);
    }
}

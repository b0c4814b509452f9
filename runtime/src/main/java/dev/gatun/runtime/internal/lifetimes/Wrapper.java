package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Extent;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.access.Pinning;
import dev.gatun.runtime.internal.callbacks.CallbackThread;
import dev.gatun.runtime.internal.callbacks.DeferredClose;
import dev.gatun.runtime.internal.callbacks.PendingCloses;
import java.lang.ref.Reference;
import java.util.Objects;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * The Java object that stands for a C++ one, as far as its lifetime goes: whether it is owned or borrowed, what it
 * depends on, and whether it has ended. {@code docs/architecture.md} draws the states.
 *
 * <p>Generated classes inherit from this, and any member that they could see would take a name away from C++. So the
 * members are not public, and other packages go through {@link Wrappers}.
 */
public abstract class Wrapper extends Pointer {
    /** Null, as all else is, in an object that JavaCPP made with no constructor, until {@link #complete} has run. */
    WrapperType<?> type;

    /** Null for a borrowed object. */
    @Nullable
    Claim claim;

    private Source[] sources = Source.NONE;

    /** The type while the object has no sources and is not guarded, so that one comparison clears most uses. */
    private @Nullable WrapperType<?> plainType;

    /** A record, so that another thread sees all of the array. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Parts(Source[] sources) {}

    /** What the last borrowed part got. A loop over a container would otherwise work that out for each element. */
    private @Nullable Parts parts;

    /** The object of which this one is a cast or a base: giving this one away gives that one. */
    @Nullable
    Wrapper whole;

    @Nullable
    Attachments attachments;

    /** What it kept when it was last asked, which spares looking that up. */
    @Nullable
    Holder holder;

    /** How many values lie behind it, each guessed to point to the one before. */
    byte depth;

    /** Whether what it keeps has gone to the holder that is taking it over. */
    boolean carried;

    /** Whether it was a C handle, which a later call may fill in again. */
    private boolean freed;

    /** Set when C++ calls this object's overrides. */
    @Nullable
    Peer peer;

    /** The callback in which this object was made, if any. */
    private int bornIn;

    /** By the clock of {@link PendingCloses}. */
    private long bornAt;

    /** Whether the object is closed, or its uses are watched. */
    private boolean guarded;

    /** Whether it is thread-bound, and a virtual thread made it. */
    private boolean onCarrier;

    boolean closed;
    private boolean closePending;

    /** Whether the {@code close()} of its C++ class has been called through it. */
    boolean closedInCpp;

    /** The hash code that it had before it was closed, so that it can still be taken out of a map. */
    private int lastHash;

    private @Nullable Object identity;

    /** Takes what to give JavaCPP's constructor. */
    protected Wrapper(WrapperType<?> type, @Nullable Pointer template) {
        super(template);
        this.type = type;
        plainType = CheckedMode.ON ? null : type;
    }

    /** Makes this object the owner, for the collector and for the innermost scope that takes its class. */
    final void own(Claim claim) {
        this.claim = claim;
        parts = null;
        limit = capacity = 1;
        bornIn = CallbackThread.currentCallback();
        bornAt = PendingCloses.now();
        if (type.has(WrapperType.THREAD_BOUND)) {
            claim.leaveToClose();
        } else if (type.has(WrapperType.GUARD)) {
            // The claim stays in its list, and so keeps what the guard needs.
            claim.clear();
        }
        becomeOwner();
        MemoryPressure.objectMade();
    }

    /** Comes straight after the call that made the object, since taking any lock may move a virtual thread. */
    final void bindToCarrier() {
        if (type.has(WrapperType.THREAD_BOUND) && Jdk.onVirtualThread()) {
            Carriers.bind(this, Pinning.pin());
            onCarrier = true;
        }
    }

    /** An object with overrides may do so more than once. */
    final void becomeOwner() {
        if (CheckedMode.ON) {
            CheckedMode.owned(this);
        }
        type.owned(this);
    }

    /** The runtime cannot ask {@code address()}, which a generated class may forward to C++. Likewise for the next two. */
    final long rawAddress() {
        return address;
    }

    final long rawCapacity() {
        return capacity;
    }

    final void index(long position, long capacity) {
        this.position = position;
        this.limit = capacity;
        this.capacity = capacity;
    }

    /** Returns the address of the current element, whether or not the object may be used. */
    final long place() {
        complete();
        return position == 0 ? address : address + position * type.size();
    }

    final int placeHash() {
        return address == 0 ? lastHash : (int) place();
    }

    /** Returns its key for a weak map, where it must not pass for another wrapper of the same object. */
    @SuppressWarnings("SynchronizeOnNonFinalField") // As in attached().
    final Object identity() {
        complete();
        synchronized (type) {
            if (identity == null) {
                identity = new Object();
            }
            return identity;
        }
    }

    final Claim claim() {
        return Objects.requireNonNull(claim);
    }

    final Peer handle() {
        return Objects.requireNonNull(peer);
    }

    final void watchUses() {
        guarded = true;
        plainType = null;
    }

    final Source[] sources() {
        return sources;
    }

    final void dependOn(Source[] others) {
        sources = others;
        parts = null;
        if (others.length > 0) {
            plainType = null;
        }
    }

    /** Returns the sources of something that is borrowed from this object alone. */
    final Source[] sourcesOfParts() {
        Parts known = parts;
        if (known == null || !Sources.areLive(known.sources())) {
            known = new Parts(Sources.ofAddress().add(this, true).toArray());
            parts = known;
        }
        return known.sources();
    }

    /** A quick test for a loop over a container. A borrowed object's owner is as a rule its first source. */
    final boolean mayKeepObjects() {
        Wrapper root = this;
        if (claim == null && sources.length > 0) {
            if (!(sources[0] instanceof Source.Owner first && first.target() instanceof Wrapper owner)) {
                return true;
            }
            root = owner;
        }
        Attachments held = root.attachments;
        return held != null && held.holds;
    }

    /** Returns whether the object is of this very type, and its address can be used with no further check. */
    @SuppressWarnings("ReferenceEquality")
    final boolean isPlainly(WrapperType<?> wanted) {
        return plainType == wanted && position == 0 && address != 0;
    }

    /** Likewise for a borrowed one, such as an element in a loop over a container, after a look at its sources. */
    @SuppressWarnings("ReferenceEquality")
    final boolean isLivePart(WrapperType<?> wanted) {
        return type == wanted
                && claim == null
                && !guarded
                && !CheckedMode.ON
                && position == 0
                && address != 0
                && Sources.areLive(sources);
    }

    /** Returns the address of the current element, which is zero for an opaque handle that is not filled in yet. */
    final long liveAddress() {
        return plainType != null && position == 0 ? address : checkedAddress();
    }

    /** Makes a borrowed object of one that {@code PointerPointer.get(Class, long)} allocated and gave only an address. */
    final void complete() {
        if (sources == null) {
            type = WrapperType.of(getClass());
            sources = Source.NONE;
        }
    }

    private long checkedAddress() {
        complete();
        if (closed) {
            throw new IllegalStateException(
                    "This " + type.name() + (freed ? " has been freed" : " is closed") + history(this));
        }
        for (Source source : sources) {
            if (!source.isLive()) {
                throw new IllegalStateException("This " + type.name()
                        + (source instanceof Source.Stack
                                ? " lay on the C++ stack, and ended with its callback. Keep a copy of it."
                                : " refers into an object that was closed or resized")
                        + history(source.target()));
            }
        }
        if (onCarrier) {
            Carriers.requireSame(this);
        }
        if (guarded && peer != null && claim().isShared()) {
            SharedPeers.used(this);
        }
        if (guarded && attachments != null) {
            HeldLambda.used(attachments);
        }
        return position == 0 ? address : addressAfter(0);
    }

    private static String history(Object ended) {
        return CheckedMode.ON && ended instanceof Wrapper object ? CheckedMode.history(object) : "";
    }

    /** Returns the address of the element {@code i} places after the current one. */
    final long addressAfter(long i) {
        return address + (capacity > 0 ? Objects.checkIndex(position + i, capacity) : position + i) * type.size();
    }

    final void pointAt(long target) {
        address = target;
        parts = null;
    }

    /** An object with overrides stays usable until its C++ destructor closes it. */
    final void refuseUses() {
        if (peer == null) {
            closed = true;
            watchUses();
        }
    }

    final void markClosed() {
        if (CheckedMode.ON) {
            CheckedMode.ended(this);
        }
        closed = true;
        watchUses();
        lastHash = placeHash();
        address = 0;
        holder = null;
        dependOn(Source.NONE);
    }

    /** Ends a C handle. */
    final void markFreed() {
        markClosed();
        attachments = null;
        freed = claim == null;
    }

    /** Makes a null pointer of a C handle that was freed, as a program does that uses its variable again. */
    final void revive() {
        if (freed) {
            freed = false;
            closed = false;
        }
    }

    @SuppressWarnings("SynchronizeOnNonFinalField") // Once complete, an object never has another type.
    final Attachments attached() {
        complete();
        synchronized (type) {
            if (attachments == null) {
                attachments = new Attachments(claim);
            }
            return attachments;
        }
    }

    /** Closes this object now, and returns whether that freed it or dropped Java's share. */
    final boolean free() {
        Claim claim = this.claim;
        if (claim == null) {
            complete();
            markClosed();
            return false;
        }
        if (onCarrier && !closed) {
            Carriers.requireSame(this);
        }
        if (CheckedMode.ON && !claim.isDormant()) {
            CheckedMode.closing(this);
        }
        DanglingPointers.closing(claim);
        boolean shared = claim.isShared();
        refuseUses();
        try {
            return peer == null ? claim.free() : Peers.close(this);
        } finally {
            if (peer == null) {
                Attachments held = attachments;
                if (!shared && held != null) {
                    attachments = null;
                    held.release();
                }
                markClosed();
            }
            if (onCarrier) {
                Carriers.release(this);
            }
            Reference.reachabilityFence(this);
        }
    }

    /** Is {@link #free}, except that in a callback it may have to wait. */
    final boolean closeWhenSafe() {
        if (claim != null && CallbackThread.mustDeferClose(bornIn)) {
            if (!closePending && !closed) {
                closePending = true;
                CallbackThread.deferClose(new Deferred(this, bornIn, bornAt));
            }
            return false;
        }
        boolean freed = free();
        CallbackThread.afterCall();
        return freed;
    }

    private record Deferred(Wrapper object, int bornIn, long bornAt) implements DeferredClose {
        @Override
        public @Nullable Extent extent() {
            return object.claim().extent();
        }

        @Override
        public void free() {
            object.free();
        }
    }
}

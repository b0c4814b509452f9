package dev.gatun.runtime.glue;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.javacpp.annotation.Platform;
import org.jspecify.annotations.Nullable;

/**
 * The root of generated classes: JavaCPP's {@link Pointer} over Gatun's lifetimes. It adds no method that a subclass
 * can see, so it takes no name away from C++.
 */
// So that Loader.load initialises a generated class, and looks for no JNI library but JavaCPP's own.
@Platform(library = "jnijavacpp")
public abstract class NativeObject extends Pointer {
    /** Null, as all else is, in an object that JavaCPP made with no constructor, until {@link #complete} has run. */
    NativeType<?> type;

    /** Null for a borrowed object. */
    @Nullable
    Ownership ownership;

    private Source[] sources = Source.NONE;

    /** The type while the object has no sources and is not guarded, so that one comparison clears most uses. */
    private @Nullable NativeType<?> plainType;

    /** A record, so that another thread sees all of the array. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Parts(Source[] sources) {}

    /** What the last borrowed part got. A loop over a container would otherwise work that out for each element. */
    private @Nullable Parts parts;

    /** The object of which this one is a cast or a base: giving this one away gives that one. */
    @Nullable
    NativeObject whole;

    @Nullable
    Attachments attachments;

    /** Set when C++ calls this object's overrides. */
    Handles.@Nullable Handle peer;

    /** The callback in which this object was made, if any. */
    int bornIn;

    /** By the clock of {@link PendingCloses}. */
    long bornAt;

    /** The scope that took this object when it was made, until any count is dropped. */
    private @Nullable PointerScope scope;

    /** Whether the object is closed, or its uses are watched. */
    private boolean guarded;

    /** Whether it is thread-bound, and a virtual thread made it. */
    private boolean onCarrier;

    boolean closed;
    boolean closePending;

    @SuppressWarnings("this-escape") // Only to set a field of Pointer's.
    protected NativeObject(NativeType<?> type) {
        super(Anchor.template());
        Anchor.mark(this);
        this.type = type;
        plainType = CheckedMode.ON ? null : type;
    }

    /** Makes this object the owner, for the collector and for the innermost scope that takes its class. */
    final void own(Ownership claim) {
        ownership = claim;
        parts = null;
        limit = capacity = 1;
        bornIn = CallbackThread.currentCallback();
        bornAt = PendingCloses.now();
        if (type.has(NativeType.THREAD_BOUND)) {
            claim.leaveToClose();
        }
        becomeOwner();
        MemoryPressure.objectMade();
    }

    /** Comes straight after the call that made the object, since taking any lock may move a virtual thread. */
    final void bindToCarrier() {
        if (type.has(NativeType.THREAD_BOUND) && Jdk.onVirtualThread()) {
            Carriers.bind(this, Pinning.pin());
            onCarrier = true;
        }
    }

    /** An object with overrides may do so more than once. */
    final void becomeOwner() {
        if (CheckedMode.ON) {
            CheckedMode.owned(this);
        }
        if (scope == null && PointerScope.getInnerScope() != null) {
            scope = Scopes.attach(this);
        }
    }

    final Ownership claim() {
        return Objects.requireNonNull(ownership);
    }

    final Handles.Handle handle() {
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

    /** Returns whether the object is of this very type, and its address can be used with no further check. */
    @SuppressWarnings("ReferenceEquality")
    final boolean isPlainly(NativeType<?> wanted) {
        return plainType == wanted && position == 0 && address != 0;
    }

    /** Returns the address of the current element, which is zero for an opaque handle that is not filled in yet. */
    final long liveAddress() {
        return plainType != null && position == 0 ? address : checkedAddress();
    }

    /** Makes a borrowed object of one that {@code PointerPointer.get(Class, long)} allocated and gave only an address. */
    final void complete() {
        if (sources == null) {
            type = NativeType.of(getClass());
            sources = Source.NONE;
        }
    }

    private long checkedAddress() {
        complete();
        if (closed) {
            throw new IllegalStateException("This " + type.name() + " is closed" + history(this));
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
        return position == 0 ? address : elementAddress(position);
    }

    private static String history(Object ended) {
        return CheckedMode.ON && ended instanceof NativeObject object ? CheckedMode.history(object) : "";
    }

    private long elementAddress(long index) {
        return address + (capacity > 0 ? Objects.checkIndex(index, capacity) : index) * type.size();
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
        address = 0;
        dependOn(Source.NONE);
    }

    @SuppressWarnings("SynchronizeOnNonFinalField") // Once complete, an object never has another type.
    final Attachments attached() {
        complete();
        synchronized (type) {
            if (attachments == null) {
                attachments = new Attachments(ownership);
            }
            return attachments;
        }
    }

    /** Closes this object now, and returns whether that freed it or dropped Java's share. */
    final boolean free() {
        Ownership claim = ownership;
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
        Orphans.closing(claim);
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

    private boolean closeWhenSafe() {
        if (CallbackThread.defersClose(this)) {
            return false;
        }
        boolean freed = free();
        Calls.done();
        return freed;
    }

    @Override
    public boolean releaseReference() {
        try {
            return (ownership == null || ownership.dropReference()) && closeWhenSafe();
        } catch (Throwable failure) {
            Scopes.releaseFailed(scope, failure);
            return true;
        } finally {
            if (scope != null) {
                scope = null;
            }
        }
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <P extends Pointer> P retainReference() {
        if (ownership != null) {
            ownership.addReferences(1);
        }
        return (P) this;
    }

    @Override
    public int referenceCount() {
        return ownership == null ? -1 : ownership.references();
    }

    /** Frees the object whatever its reference count or, given false, only keeps the collector from doing so. */
    @Override
    public void deallocate(boolean deallocate) {
        if (deallocate) {
            closeWhenSafe();
        } else if (ownership != null) {
            ownership.leaveToClose();
        }
    }

    @Override
    public int sizeof() {
        complete();
        return Math.toIntExact(Math.max(1, type.size()));
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <P extends Pointer> P position(long position) {
        if (position != 0 && capacity <= 1) {
            requireTrivial("position");
        }
        return super.position(position);
    }

    /** Returns the element {@code i} places after the current one, borrowed from this object. */
    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <P extends Pointer> P getPointer(long i) {
        if (i != 0 && capacity <= 1) {
            requireTrivial("getPointer");
        }
        liveAddress();
        return (P) type.borrowFrom(elementAddress(position + i), this);
    }

    @Override
    public <P extends Pointer> P getPointer(Class<P> as, long i) {
        if (NativeObject.class.isAssignableFrom(as)) {
            NativeType<?> other = NativeType.of(as);
            return as.cast(other.borrowFrom(liveAddress() + i * other.size(), this));
        }
        return LentPointers.of(super.getPointer(as, i), owners());
    }

    @Override
    public @Nullable ByteBuffer asByteBuffer() {
        return Buffers.keeping(super.asByteBuffer(), owners());
    }

    private Source[] owners() {
        complete();
        return Sources.ofAddress().add(this, false).toArray();
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <P extends Pointer> P fill(int b) {
        requireTrivial("zero or fill");
        liveAddress();
        return super.fill(b);
    }

    /** Always throws: a missing {@code operator=} must not turn into a copy of bytes. */
    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <P extends Pointer> P put(Pointer p) {
        complete();
        throw new UnsupportedOperationException(type.name() + " has no operator= that takes this argument");
    }

    private void requireTrivial(String operation) {
        complete();
        if (!type.has(NativeType.TRIVIAL)) {
            throw new UnsupportedOperationException(
                    operation + " needs a trivial type, and " + type.name() + " is not");
        }
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    public String toString() {
        complete();
        return type.name() + (closed ? "[closed]" : "[address=0x" + Long.toHexString(address) + "]");
    }
}

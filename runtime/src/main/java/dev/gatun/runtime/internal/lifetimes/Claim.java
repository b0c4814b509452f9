package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.Extent;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.calls.Shim;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.PhantomReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Java's claim on one native object: how to free it, and the guarantee that this happens once. */
public class Claim extends PhantomReference<Object> {
    private static final int SOLE = 0;
    private static final int SHARED = 1;
    private static final int OFFERED = 2;
    private static final int ENDED = 3;
    /** Only C++ owns the object, which has overrides, and so will say when it is destroyed. It may come back. */
    private static final int DORMANT = 4;

    private static final VarHandle STATE = field("state", int.class);
    private static final VarHandle REFERENCES = field("references", int.class);
    private static final VarHandle LINKS = field("links", Links.class);

    /** These stand for the object's type, which would keep the loader of its class for as long as the claim lasts. */
    private final @Nullable Shim shim;

    private final int typeSlot;
    private final boolean hasDestructor;

    private long destroy;
    private long argument;
    private volatile int state;

    @SuppressWarnings("UnusedVariable")
    private volatile int references;

    /** Null while the object needs nothing, and nothing needs it. */
    private @Nullable Links links;

    /** Is greater for an object that was made later, on any thread. It is zero if destroying runs no C++. */
    long serial;

    /** Whether C++ says when it deletes the object. */
    boolean watched;

    final LiveList.Stripe stripe = LiveList.stripe();

    @Nullable
    Claim previous;

    @Nullable
    Claim next;

    private Claim(Object holder, @Nullable WrapperType<?> type, long destroy, long argument, int state) {
        super(holder, Reaper.UNREACHABLE);
        shim = type == null ? null : type.shim();
        typeSlot = type == null ? 0 : type.slot();
        hasDestructor = type != null && !type.has(WrapperType.TRIVIAL | WrapperType.REFERS);
        this.destroy = destroy;
        this.argument = argument;
        STATE.set(this, state);
        stripe.add(this, type == null || hasDestructor);
    }

    /** For a subclass that says how to {@link #destroy}. */
    Claim(Object holder) {
        this(holder, null, 0, 0, SOLE);
    }

    static Claim ofObject(Wrapper holder, long destroy, long address) {
        return new Claim(holder, holder.type, destroy, address, SOLE);
    }

    static Claim ofShare(Wrapper holder, long block) {
        return new Claim(holder, holder.type, Block.releaseFunction(block), block, SHARED);
    }

    public static Claim ofBlock(Object holder, long block) {
        return new Claim(holder, null, Block.releaseFunction(block), block, SHARED);
    }

    int addReferences(int count) {
        return (int) REFERENCES.getAndAdd(this, count) + count;
    }

    /** Returns whether none is left. Most objects are never counted, and are spared the atomic update. */
    boolean dropReference() {
        return references == 0 || addReferences(-1) <= 0;
    }

    int references() {
        return state >= ENDED ? -1 : references;
    }

    boolean isSole() {
        return state == SOLE;
    }

    boolean isShared() {
        return state == SHARED;
    }

    boolean isDormant() {
        return state == DORMANT;
    }

    boolean hasDestructor() {
        return hasDestructor;
    }

    /** Returns the C++ name of the object's class, which is slow. */
    String className() {
        return Objects.requireNonNull(shim).cppName(typeSlot);
    }

    /** Returns something quick that tells one class from another. */
    long classKey() {
        return shim == null ? 0 : shim.table() + 8L * typeSlot;
    }

    /** Returns where the object lies, or null if Java no longer owns it. */
    synchronized @Nullable Extent extent() {
        if (shim == null || state >= ENDED) {
            return null;
        }
        long size = shim.entry(typeSlot + TypeSlots.SIZE);
        return state == SHARED
                ? new Extent(Block.word(argument, 0), size * RawMemory.get64(argument + Block.COUNT))
                : new Extent(argument, size);
    }

    /** Returns how many C++ pointers share the object, or a great many if that is not known. */
    long otherHolders(boolean weakToo) {
        if (state != SHARED) {
            return 0;
        }
        synchronized (this) {
            return shim == null || state != SHARED
                    ? Integer.MAX_VALUE
                    : Downcalls.narrow(shim.entry(Shim.OTHER_HOLDERS), argument, weakToo ? 1 : 0, 0);
        }
    }

    /** Returns whether this call was the one that freed the object. */
    public boolean free() {
        if (!(links == null ? markEnded() : markEndedUnseen())) {
            return false;
        }
        try {
            destroy();
        } finally {
            dropLinks();
        }
        return true;
    }

    void destroy() {
        long result = Downcalls.narrow(destroy, argument, 0, 0);
        if (shim != null) {
            shim.checked(result);
        }
    }

    /** Gives up the claim without freeing, and returns whether it had not ended yet. */
    boolean end() {
        if (!markEnded()) {
            return false;
        }
        dropLinks();
        return true;
    }

    public boolean hasEnded() {
        return state == ENDED;
    }

    /** Has the collector destroy the object before these, and keep them until then. */
    public final void dependOn(Source[] sources) {
        links().setMadeFrom(Dependencies.of(sources));
    }

    Links links() {
        Links known = linksIfAny();
        if (known != null) {
            return known;
        }
        CreationClock.linked(this);
        Links made = new Links(this);
        Links raced = (Links) LINKS.compareAndExchange(this, (Links) null, made);
        return raced == null ? made : raced;
    }

    @Nullable
    Links linksIfAny() {
        return links;
    }

    private void dropLinks() {
        if (links != null) {
            links.drop();
        }
    }

    /** Another thread may be reading the share of an object that has links. */
    private boolean markEndedUnseen() {
        if (state != SHARED) {
            return markEnded();
        }
        synchronized (this) {
            return markEnded();
        }
    }

    /** Should the collector report it all the same, it has ended and is passed over. */
    private boolean markEnded() {
        return stripe.end(this);
    }

    /** Needs the stripe's lock. */
    void setEnded() {
        STATE.setRelease(this, ENDED);
    }

    /** Keeps the collector from freeing the object. */
    void leaveToClose() {
        stripe.remove(this);
        clear();
    }

    /** Returns the block that holds Java's share, first moving a solely owned object under {@code share}'s count. */
    long share(Shim sharer, long share) {
        return state == SHARED ? argument : startSharing(sharer, share);
    }

    private synchronized long startSharing(Shim sharer, long share) {
        if (state == SOLE) {
            argument = sharer.checked(Downcalls.narrow(share, argument, destroy, 0));
            destroy = Block.releaseFunction(argument);
            state = SHARED;
        }
        if (state != SHARED) {
            throw new IllegalStateException("Java has given this object up, so it cannot share it");
        }
        return argument;
    }

    /** Reserves the object for one {@code unique_ptr}, and returns whether Java was its only owner. */
    boolean offer() {
        return STATE.compareAndSet(this, SOLE, OFFERED);
    }

    void withdrawOffer() {
        STATE.compareAndSet(this, OFFERED, SOLE);
    }

    boolean completeOffer() {
        return STATE.compareAndSet(this, OFFERED, DORMANT);
    }

    boolean takeBack() {
        return STATE.compareAndSet(this, DORMANT, SOLE) || STATE.compareAndSet(this, OFFERED, SOLE);
    }

    /** Makes a block Java's share of an object that it had given up, and returns whether it had. */
    synchronized boolean takeShare(long block, long address) {
        if (state != DORMANT && state != OFFERED) {
            return false;
        }
        // The share may be of a base.
        Block.setWord(block, 0, address);
        argument = block;
        destroy = Block.releaseFunction(block);
        state = SHARED;
        return true;
    }

    /** Returns the block of Java's share for the caller to release, or zero if there is none. */
    synchronized long giveUpShare() {
        return STATE.compareAndSet(this, SHARED, DORMANT) ? argument : 0;
    }

    private static VarHandle field(String name, Class<?> type) {
        try {
            return MethodHandles.lookup().findVarHandle(Claim.class, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }
}

package dev.gatun.runtime.glue;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.PhantomReference;
import org.jspecify.annotations.Nullable;

/** Java's claim on one native object: how to free it, and the guarantee that this happens once. */
class Ownership extends PhantomReference<Object> {
    private static final int SOLE = 0;
    private static final int SHARED = 1;
    private static final int OFFERED = 2;
    private static final int ENDED = 3;
    private static final VarHandle STATE = field("state", int.class);
    private static final VarHandle REFERENCES = field("references", int.class);
    private static final VarHandle LINKS = field("links", Links.class);

    private final @Nullable Library library;
    private long destroy;
    private long argument;
    private volatile int state;

    @SuppressWarnings("UnusedVariable")
    private volatile int references;

    /** Null while the object needs nothing, and nothing needs it. */
    private @Nullable Links links;

    /** Orders the objects that one thread made. */
    int serial;

    final LiveList.Stripe stripe = LiveList.stripe();

    @Nullable
    Ownership previous;

    @Nullable
    Ownership next;

    private Ownership(Object holder, @Nullable Library library, long destroy, long argument, int state) {
        super(holder, Reaper.UNREACHABLE);
        this.library = library;
        this.destroy = destroy;
        this.argument = argument;
        STATE.set(this, state);
        stripe.add(this);
    }

    /** For a subclass that says how to {@link #destroy}. */
    Ownership(Object holder) {
        this(holder, null, 0, 0, SOLE);
    }

    static Ownership ofObject(Object holder, Library library, long destroy, long address) {
        return new Ownership(holder, library, destroy, address, SOLE);
    }

    /** Owns a block; for an object, that is one share of it. */
    static Ownership ofBlock(Object holder, long block) {
        return new Ownership(holder, null, Block.releaseFunction(block), block, SHARED);
    }

    int addReferences(int count) {
        return (int) REFERENCES.getAndAdd(this, count) + count;
    }

    /** Returns whether none is left. Most objects are never counted, and are spared the atomic update. */
    boolean dropReference() {
        return references == 0 || addReferences(-1) <= 0;
    }

    int references() {
        return state == ENDED ? -1 : references;
    }

    boolean isShared() {
        return state == SHARED;
    }

    /** Returns whether this call was the one that freed the object. */
    boolean free() {
        if (!markEnded()) {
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
        if (library != null) {
            library.checked(result);
        }
    }

    /** Gives up the claim without freeing. */
    void end() {
        if (markEnded()) {
            dropLinks();
        }
    }

    boolean hasEnded() {
        return state == ENDED;
    }

    Links links() {
        Links known = linksIfAny();
        if (known != null) {
            return known;
        }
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

    private boolean markEnded() {
        if ((int) STATE.getAndSet(this, ENDED) == ENDED) {
            return false;
        }
        // Should the collector report it all the same, it has ended and is passed over.
        stripe.remove(this);
        return true;
    }

    /** Keeps the collector from freeing the object. */
    void leaveToClose() {
        stripe.remove(this);
        clear();
    }

    /** Returns the block that holds Java's share, first moving a solely owned object under {@code share}'s count. */
    synchronized long share(Library sharer, long share) {
        if (state == SOLE) {
            argument = sharer.checked(Downcalls.narrow(share, argument, destroy, 0));
            destroy = Block.releaseFunction(argument);
            state = SHARED;
        }
        if (state != SHARED) {
            throw new IllegalStateException("The object is being given to a unique_ptr, so it cannot be shared");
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

    private static VarHandle field(String name, Class<?> type) {
        try {
            return MethodHandles.lookup().findVarHandle(Ownership.class, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }
}

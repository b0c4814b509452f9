package dev.gatun.runtime.glue;

import org.bytedeco.javacpp.Pointer;

/**
 * A pointer that frees nothing and keeps its sources reachable. JavaCPP's {@code Pointer(Pointer)} holds on to its
 * argument only if that has a deallocator, so whatever is built on an anchor keeps it, and is kept in its turn.
 */
final class Anchor extends Pointer {
    static final Anchor TEMPLATE = new Anchor();

    /** JavaCPP's own pointers that count nothing say -1. */
    private static final int COUNT = -2;

    private final Source[] sources;

    private Anchor() {
        sources = Source.NONE;
        try {
            deallocator(new Deallocator() {
                @Override
                public void deallocate() {}
            });
        } catch (OutOfMemoryError overJavaCppsLimit) {
            // The deallocator is set by then, and an anchor takes no memory.
        }
        // JavaCPP's list of deallocators would keep this class loader.
        super.deallocate(false);
    }

    Anchor(long address, Source[] sources) {
        super(TEMPLATE);
        this.address = address;
        this.sources = sources;
    }

    /** Returns whether a pointer was built on an anchor, which JavaCPP shows only by passing on the count. */
    static boolean isBehind(Pointer pointer) {
        return pointer.referenceCount() == COUNT;
    }

    @Override
    public int referenceCount() {
        return COUNT;
    }

    Source[] sources() {
        return sources;
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <P extends Pointer> P retainReference() {
        return (P) this;
    }

    @Override
    public boolean releaseReference() {
        return false;
    }

    @Override
    public void deallocate(boolean deallocate) {}
}

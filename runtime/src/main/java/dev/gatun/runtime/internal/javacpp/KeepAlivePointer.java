package dev.gatun.runtime.internal.javacpp;

import dev.gatun.runtime.internal.lifetimes.Source;
import dev.gatun.runtime.internal.lifetimes.Sources;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * A pointer that frees nothing and keeps its sources reachable. JavaCPP's {@code Pointer(Pointer)} holds on to its
 * argument only if that has a deallocator, so whatever is built on this one keeps it, and is kept in its turn.
 */
final class KeepAlivePointer extends Pointer {
    private static final Deallocator NOTHING = new Deallocator() {
        @Override
        public void deallocate() {}
    };

    /** JavaCPP's private field, unless its module is closed. */
    private static final @Nullable VarHandle DEALLOCATOR = findDeallocator();

    private static final @Nullable KeepAlivePointer TEMPLATE = DEALLOCATOR == null ? new KeepAlivePointer() : null;

    @SuppressWarnings("UnusedVariable")
    private final Source[] sources;

    private KeepAlivePointer() {
        sources = Source.NONE;
        try {
            deallocator(NOTHING);
        } catch (OutOfMemoryError overJavaCppsLimit) {
            // The deallocator is set by then, and this one takes no memory.
        }
        // JavaCPP's list of deallocators would keep this class loader.
        super.deallocate(false);
    }

    KeepAlivePointer(long address, Source[] sources) {
        super(TEMPLATE);
        mark(this);
        this.address = address;
        this.sources = sources;
    }

    /**
     * Returns what to construct a pointer from so that it has a deallocator, once {@link #mark} has followed. JavaCPP's
     * own way allocates one for each pointer, so it serves only where the field cannot be set.
     */
    static @Nullable Pointer template() {
        return TEMPLATE;
    }

    static void mark(Pointer pointer) {
        if (DEALLOCATOR != null) {
            DEALLOCATOR.set(pointer, NOTHING);
        }
    }

    private static @Nullable VarHandle findDeallocator() {
        try {
            return MethodHandles.privateLookupIn(Pointer.class, MethodHandles.lookup())
                    .findVarHandle(Pointer.class, "deallocator", Deallocator.class);
        } catch (ReflectiveOperationException closed) {
            return null;
        }
    }

    @Override
    public int referenceCount() {
        return Sources.COUNT_OF_RETURNED;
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

package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.hooks.StubReleaser;
import dev.gatun.runtime.internal.calls.Handles;
import dev.gatun.runtime.internal.calls.Shim;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The C function that stands for a Java lambda. A function pointer has no room for a Java object, so the shim has stubs
 * for each signature, and a lambda occupies one until it is released.
 */
public final class FunctionStub {
    /**
     * Its lock guards every stub. A second lock could deadlock: a virtual thread that waits for it gives up its carrier, and
     * those in callbacks, which cannot, may then take all the carriers to wait for the first.
     */
    static final IdentityHashMap<Object, FunctionStub> STUBS = new IdentityHashMap<>();

    private static final Map<Long, FunctionStub> BY_ADDRESS = new HashMap<>();

    /** How many stubs wait before one is used again, so that a call that comes too late fails and runs no other lambda. */
    private static final int MOST_RETIRED = 16_384;

    private static final Deque<FunctionStub> RETIRED = new ArrayDeque<>();

    private final Shim shim;
    private final int slot;
    private final Class<?> javaType;
    private final Target target;
    private final long handle;
    private final long address;
    /** The same lambda's stub for another signature. */
    private @Nullable FunctionStub sibling;

    private int calls;
    private boolean lasting;

    /** The function of the library that it was last given to, if it was only guessed that this is done with it. */
    private int givenTo = -1;

    private final class Target extends UpcallTarget {
        Target(UpcallHandler<?> handler, Object function) {
            super(FunctionStub.this.shim, handler, function, null);
        }

        @Nullable
        Object function() {
            return targetIfAlive();
        }

        void standFor(@Nullable Object function) {
            keep(function);
            ran = false;
        }

        @Override
        protected String whyGone() {
            Shim library = FunctionStub.this.shim;
            return "C++ called a lambda that was given to " + library.cppName(givenTo)
                    + ", after a later one had replaced it. If that keeps both, " + library.howToKeep(givenTo);
        }
    }

    private FunctionStub(Shim shim, int slot, Class<?> javaType, UpcallHandler<?> handler, Object function) {
        this.shim = shim;
        this.slot = slot;
        this.javaType = javaType;
        target = new Target(handler, function);
        handle = JavaEntry.register(shim, target);
        long stub = shim.call(slot, 0, handle, 0);
        // A system may forbid making more stubs than were compiled.
        while (stub == 0 && !RETIRED.isEmpty()) {
            RETIRED.removeFirst().free();
            stub = shim.call(slot, 0, handle, 0);
        }
        address = stub;
        if (address == 0) {
            Handles.release(handle);
            throw new IllegalStateException("Every stub for " + javaType.getSimpleName() + " is in use. Reuse one"
                    + " lambda, or free each with dev.gatun.runtime.Callback when native code is done with it.");
        }
        BY_ADDRESS.put(address, this);
    }

    /**
     * Returns the function's stub for one signature.
     *
     * @param slot the thunk that swaps the handle in a stub
     * @param lasting whether it lasts until a {@code Callback} for the function is closed, or only until {@link #endCall}
     */
    public static FunctionStub acquire(
            Shim shim, int slot, Class<?> javaType, UpcallHandler<?> handler, Object function, boolean lasting) {
        synchronized (STUBS) {
            FunctionStub first = STUBS.get(function);
            FunctionStub stub = first;
            while (stub != null && stub.javaType != javaType) {
                stub = stub.sibling;
            }
            if (stub == null) {
                stub = vacant(shim, slot, javaType, handler, function);
                stub.sibling = first;
                STUBS.put(function, stub);
            }
            if (lasting) {
                stub.lasting = true;
            } else {
                stub.calls++;
            }
            return stub;
        }
    }

    /** Takes over the stub that has been retired longest, once enough others wait. That needs no call to C++. */
    private static FunctionStub vacant(
            Shim shim, int slot, Class<?> javaType, UpcallHandler<?> handler, Object function) {
        if (RETIRED.size() < MOST_RETIRED || RETIRED.getFirst().javaType != javaType) {
            StubReleaser.install(FunctionStub::releaseAllOf);
            return new FunctionStub(shim, slot, javaType, handler, function);
        }
        FunctionStub stub = RETIRED.removeFirst();
        stub.givenTo = -1;
        stub.target.standFor(function);
        return stub;
    }

    /** Returns the Java function that a pointer leads to, if it is a stub. */
    public static @Nullable Object functionAt(long address) {
        synchronized (STUBS) {
            FunctionStub stub = BY_ADDRESS.get(address);
            return stub == null ? null : stub.target.function();
        }
    }

    public long address() {
        return address;
    }

    public void endCall() {
        synchronized (STUBS) {
            calls--;
            releaseIfIdle();
        }
    }

    /** Returns whether C++ has called it since the last time that this was asked. */
    boolean hasRun() {
        boolean ran = target.ran;
        target.ran = false;
        return ran;
    }

    /** Returns whether no other call has it, and could explain that it has run. This and the next two need the lock. */
    boolean isIdle() {
        return calls == 1 && !lasting;
    }

    /** Follows {@link #acquire} for a call that has turned out to register it. */
    void keepForGood() {
        lasting = true;
        calls--;
    }

    /** Is {@link #endCall} for a function, at a slot, that is only guessed to be done with it. */
    void retire(int function) {
        givenTo = function;
        calls--;
        releaseIfIdle();
    }

    private static void releaseAllOf(Object function) {
        synchronized (STUBS) {
            for (FunctionStub stub = STUBS.get(function), next; stub != null; stub = next) {
                next = stub.sibling;
                stub.lasting = false;
                stub.releaseIfIdle();
            }
        }
    }

    private void releaseIfIdle() {
        if (lasting || calls > 0) {
            return;
        }
        unlist();
        if (givenTo < 0) {
            free();
            return;
        }
        target.standFor(null);
        RETIRED.add(this);
        if (RETIRED.size() > MOST_RETIRED) {
            RETIRED.removeFirst().free();
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void unlist() {
        Object function = target.target();
        for (FunctionStub each = STUBS.remove(function), next; each != null; each = next) {
            next = each.sibling;
            each.sibling = each == this ? null : STUBS.put(function, each);
        }
    }

    private void free() {
        BY_ADDRESS.remove(address);
        shim.call(slot, handle, 0, address);
        Handles.release(handle);
    }
}

package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.hooks.StubReleaser;
import dev.gatun.runtime.internal.calls.Handles;
import dev.gatun.runtime.internal.calls.Shim;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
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
    static final IdentityHashMap<Object, List<FunctionStub>> STUBS = new IdentityHashMap<>();

    private static final Map<Long, Object> FUNCTIONS = new HashMap<>();

    /** How many stubs wait before one is used again, so that a call that comes too late fails and runs no other lambda. */
    private static final int MOST_RETIRED = 16_384;

    private static final Deque<FunctionStub> RETIRED = new ArrayDeque<>();

    private final Shim shim;
    private final int slot;
    private final Class<?> javaType;
    private final Target target;
    private final long handle;
    private final long address;
    private int calls;
    private boolean lasting;

    /** The function of the library that it was last given to, if it was only guessed that this is done with it. */
    private int givenTo = -1;

    private final class Target extends UpcallTarget {
        Target(UpcallHandler<?> handler, Object function) {
            super(FunctionStub.this.shim, handler, function, null);
        }

        void retire() {
            keep(null);
        }

        @Override
        protected String whyGone() {
            String name = FunctionStub.this.shim.cppName(givenTo);
            return "C++ called a lambda that was given to " + name
                    + ", after a later one had replaced it. Bind with --keeps '" + name.replaceFirst("\\(.*", "")
                    + "'.";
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
            FunctionStub stub = find(function, javaType);
            if (stub == null) {
                StubReleaser.install(FunctionStub::releaseAllOf);
                stub = new FunctionStub(shim, slot, javaType, handler, function);
                STUBS.computeIfAbsent(function, key -> new ArrayList<>()).add(stub);
                FUNCTIONS.put(stub.address, function);
            }
            if (lasting) {
                stub.lasting = true;
            } else {
                stub.calls++;
            }
            return stub;
        }
    }

    /** Returns the Java function that a pointer leads to, if it is a stub. */
    public static @Nullable Object functionAt(long address) {
        synchronized (STUBS) {
            return FUNCTIONS.get(address);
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

    /** Returns whether no other call has it, and could explain that it has run. */
    boolean isIdle() {
        synchronized (STUBS) {
            return calls == 1 && !lasting;
        }
    }

    /** Follows {@link #acquire} for a call that has turned out to register it. */
    void keepForGood() {
        synchronized (STUBS) {
            lasting = true;
            calls--;
        }
    }

    /** Is {@link #endCall} for a function, at a slot, that is only guessed to be done with it. */
    void retire(int function) {
        synchronized (STUBS) {
            givenTo = function;
            endCall();
        }
    }

    private static @Nullable FunctionStub find(Object function, Class<?> javaType) {
        for (FunctionStub stub : STUBS.getOrDefault(function, List.of())) {
            if (stub.javaType == javaType) {
                return stub;
            }
        }
        return null;
    }

    private static void releaseAllOf(Object function) {
        synchronized (STUBS) {
            for (FunctionStub stub : List.copyOf(STUBS.getOrDefault(function, List.of()))) {
                stub.lasting = false;
                stub.releaseIfIdle();
            }
        }
    }

    private void releaseIfIdle() {
        if (lasting || calls > 0) {
            return;
        }
        FUNCTIONS.remove(address);
        STUBS.computeIfPresent(target.target(), (key, stubs) -> stubs.remove(this) && stubs.isEmpty() ? null : stubs);
        if (givenTo < 0) {
            free();
            return;
        }
        target.retire();
        RETIRED.add(this);
        if (RETIRED.size() > MOST_RETIRED) {
            RETIRED.removeFirst().free();
        }
    }

    private void free() {
        shim.call(slot, handle, 0, address);
        Handles.release(handle);
    }
}

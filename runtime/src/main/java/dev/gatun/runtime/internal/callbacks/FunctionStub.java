package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.hooks.StubReleaser;
import dev.gatun.runtime.internal.calls.Handles;
import dev.gatun.runtime.internal.calls.Shim;
import java.util.ArrayList;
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
    /** Its lock guards every stub. */
    private static final IdentityHashMap<Object, List<FunctionStub>> STUBS = new IdentityHashMap<>();

    private static final Map<Long, Object> FUNCTIONS = new HashMap<>();

    private final Shim shim;
    private final int slot;
    private final Class<?> javaType;
    private final Object function;
    private final long handle;
    private final long address;
    private int calls;
    private boolean lasting;

    private FunctionStub(Shim shim, int slot, Class<?> javaType, UpcallHandler<?> handler, Object function) {
        this.shim = shim;
        this.slot = slot;
        this.javaType = javaType;
        this.function = function;
        handle = UpcallTarget.register(shim, function, handler);
        address = shim.call(slot, 0, handle, 0);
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
        shim.call(slot, handle, 0, address);
        Handles.release(handle);
        FUNCTIONS.remove(address);
        STUBS.computeIfPresent(function, (key, stubs) -> stubs.remove(this) && stubs.isEmpty() ? null : stubs);
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.hooks.StubReleaser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One signature of function pointer. A pointer has no room for a Java object, so the shim has a fixed number of stubs
 * for each signature, and a lambda occupies one.
 *
 * @param slot the thunk that swaps the handle in a stub
 */
public record FunctionPointerType<F>(
        Library library, int slot, Class<F> javaType, Dispatcher<F> dispatcher, LongFunction<F> wrapper) {
    private static final class Stub {
        final FunctionPointerType<?> type;
        final long handle;
        final long address;
        int calls;
        boolean lasting;

        Stub(FunctionPointerType<?> type, long handle, long address) {
            this.type = type;
            this.handle = handle;
            this.address = address;
        }
    }

    private static final IdentityHashMap<Object, List<Stub>> STUBS = new IdentityHashMap<>();
    private static final Map<Long, Object> FUNCTIONS = new HashMap<>();

    /** Returns a pointer that lasts until a {@code Callback} for the function is closed. */
    public long pass(@Nullable F function) {
        return pass(null, function);
    }

    /** Returns a pointer that, given a frame, lasts until the frame closes. */
    public long pass(@Nullable Frame frame, @Nullable F function) {
        if (function == null) {
            return 0;
        }
        if (function instanceof NativeFunction fromCpp) {
            return fromCpp.address;
        }
        synchronized (STUBS) {
            Stub stub = stubOf(function);
            if (frame == null) {
                stub.lasting = true;
            } else {
                stub.calls++;
                frame.after(() -> endCall(function, stub));
            }
            return stub.address;
        }
    }

    public @Nullable F take(long address) {
        if (address == 0) {
            return null;
        }
        synchronized (STUBS) {
            Object known = FUNCTIONS.get(address);
            return javaType.isInstance(known) ? javaType.cast(known) : wrapper.apply(address);
        }
    }

    public static void releaseStubsOf(Object function) {
        synchronized (STUBS) {
            for (Stub stub : List.copyOf(STUBS.getOrDefault(function, List.of()))) {
                stub.lasting = false;
                releaseIfIdle(function, stub);
            }
        }
    }

    private Stub stubOf(F function) {
        for (Stub stub : STUBS.getOrDefault(function, List.of())) {
            if (stub.type.javaType == javaType) {
                return stub;
            }
        }
        StubReleaser.install(FunctionPointerType::releaseStubsOf);
        long handle = Handles.strong(library, function, dispatcher).id;
        long address = library.call(slot, 0, handle);
        if (address == 0) {
            Handles.release(handle);
            throw new IllegalStateException("Every stub for " + javaType.getSimpleName() + " is in use. Reuse one"
                    + " lambda, or free each with dev.gatun.runtime.Callback when native code is done with it.");
        }
        Stub stub = new Stub(this, handle, address);
        STUBS.computeIfAbsent(function, key -> new ArrayList<>()).add(stub);
        FUNCTIONS.put(address, function);
        return stub;
    }

    private static void endCall(Object function, Stub stub) {
        synchronized (STUBS) {
            stub.calls--;
            releaseIfIdle(function, stub);
        }
    }

    private static void releaseIfIdle(Object function, Stub stub) {
        if (stub.lasting || stub.calls > 0) {
            return;
        }
        stub.type.library.call(stub.type.slot, stub.handle, 0, stub.address);
        Handles.release(stub.handle);
        FUNCTIONS.remove(stub.address);
        STUBS.computeIfPresent(function, (key, stubs) -> stubs.remove(stub) && stubs.isEmpty() ? null : stubs);
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.AnyFunction;
import dev.gatun.runtime.internal.callbacks.FunctionStub;
import dev.gatun.runtime.internal.callbacks.RecentStubs;
import dev.gatun.runtime.internal.lifetimes.Addresses;
import java.util.function.LongFunction;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * One signature of function pointer.
 *
 * @param slot the thunk that swaps the handle in a stub
 */
public record FunctionPointerType<F>(
        Library library, int slot, Class<F> javaType, Dispatcher<F> dispatcher, LongFunction<F> wrapper) {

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
        FunctionStub stub = FunctionStub.acquire(library.shim(), slot, javaType, dispatcher, function, frame == null);
        if (frame != null) {
            frame.after(stub::endCall);
        }
        return stub.address();
    }

    /** Returns a pointer that lasts until the next call of the same function, if it runs during this one. */
    public long passLatest(Frame frame, long site, int caller, @Nullable NativeObject holder, @Nullable F function) {
        if (function == null || function instanceof NativeFunction) {
            return pass(function);
        }
        return RecentStubs.of(site, caller)
                .pass(
                        () -> FunctionStub.acquire(library.shim(), slot, javaType, dispatcher, function, false),
                        holder == null ? 0 : Addresses.raw(holder),
                        frame::after);
    }

    public @Nullable F wrap(@Nullable Pointer pointer) {
        return take(Pointers.of(pointer));
    }

    public @Nullable F wrap(@Nullable AnyFunction function) {
        if (function instanceof NativeFunction fromCpp) {
            return take(fromCpp.address);
        }
        if (function != null && !javaType.isInstance(function)) {
            throw new IllegalArgumentException(
                    "A function that is written in Java cannot become a " + javaType.getSimpleName());
        }
        return javaType.cast(function);
    }

    public @Nullable F take(long address) {
        if (address == 0) {
            return null;
        }
        Object known = FunctionStub.functionAt(address);
        return javaType.isInstance(known) ? javaType.cast(known) : wrapper.apply(address);
    }
}

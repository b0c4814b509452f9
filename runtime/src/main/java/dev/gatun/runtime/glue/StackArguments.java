package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.callbacks.Upcall;
import dev.gatun.runtime.internal.lifetimes.Addresses;
import dev.gatun.runtime.internal.lifetimes.Source;
import dev.gatun.runtime.internal.lifetimes.Wrappers;
import java.util.Arrays;
import java.util.Optional;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Ends, with a callback, those of its arguments that lie on the native stack. */
public final class StackArguments implements AutoCloseable {

    private static final Pointer[] NO_POINTERS = {};

    private final long call;
    private Source.@Nullable Stack stack;
    private Pointer[] pointers = NO_POINTERS;

    private StackArguments(long call) {
        this.call = call;
    }

    public static StackArguments open(long call) {
        return new StackArguments(call);
    }

    /** Takes an argument that was just made from its word. */
    public void add(@Nullable Object argument) {
        if (argument instanceof NativeObject object) {
            if (Wrappers.isBorrowed(object) && Upcall.isOnStack(call, Addresses.raw(object))) {
                if (stack == null) {
                    stack = new Source.Stack();
                }
                Wrappers.endWith(object, stack);
            }
        } else if (argument instanceof Pointer pointer) {
            if (Upcall.isOnStack(call, pointer.address())) {
                pointers = Arrays.copyOf(pointers, pointers.length + 1);
                pointers[pointers.length - 1] = pointer;
            }
        } else if (argument instanceof Optional<?> optional) {
            add(optional.orElse(null));
        } else if (argument instanceof Object[] elements) {
            for (Object element : elements) {
                add(element);
            }
        }
    }

    @Override
    public void close() {
        if (stack != null) {
            stack.end();
        }
        for (Pointer pointer : pointers) {
            // As JavaCPP leaves a pointer that is closed.
            pointer.capacity(Math.max(1, pointer.capacity())).setNull();
        }
    }
}

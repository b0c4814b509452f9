package dev.gatun.runtime.glue;

import java.util.Arrays;
import java.util.Optional;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Ends, with a callback, those of its arguments that lie on the native stack. */
public final class StackArguments implements AutoCloseable {
    /** The words of a {@code gatun::Stack}. */
    private static final long LOW = 0;

    private static final long SIZE = 8;
    private static final long HOLDS_ELSEWHERE = 16;

    private static final Pointer[] NO_POINTERS = {};

    private final long stack;
    private Source.@Nullable Stack lent;
    private Pointer[] pointers = NO_POINTERS;

    private StackArguments(long stack) {
        this.stack = stack;
    }

    public static StackArguments open(long call) {
        return new StackArguments(Upcalls.stack(call));
    }

    /** Takes an argument that was just made from its word. */
    public void add(@Nullable Object argument) {
        if (argument instanceof NativeObject object) {
            if (object.ownership == null && isOnStack(object.address())) {
                if (lent == null) {
                    lent = new Source.Stack();
                }
                object.dependOn(new Source[] {lent});
            }
        } else if (argument instanceof Pointer pointer) {
            if (isOnStack(pointer.address())) {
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

    private boolean isOnStack(long address) {
        if (Long.compareUnsigned(address - Memory.get64(stack + LOW), Memory.get64(stack + SIZE)) < 0) {
            return true;
        }
        long thunk = Memory.get64(stack + HOLDS_ELSEWHERE);
        return thunk != 0 && Downcalls.narrow(thunk, address, 0, 0) != 0;
    }

    @Override
    public void close() {
        if (lent != null) {
            lent.ended = true;
        }
        for (Pointer pointer : pointers) {
            // As JavaCPP leaves a pointer that is closed.
            pointer.capacity(Math.max(1, pointer.capacity())).setNull();
        }
    }
}

package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.Extent;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.calls.Handles;
import org.jspecify.annotations.Nullable;

/** One call from C++ into Java. It is the address of a {@code gatun::Upcall}, whose words are named here. */
public final class Upcall {
    static final long HANDLE = 0;
    static final long METHOD = 8;
    static final long MAY_UNWIND = 16;
    static final long THROWN = 24;
    static final long ACCEPT = 32;
    private static final long ARGUMENTS = 40;
    private static final long STACK = 48;
    private static final long STACK_POINTER = 56;
    static final long SIZE = 64;

    /** The words of a {@code gatun::Stack}. */
    private static final long STACK_LOW = 0;

    private static final long STACK_SIZE = 8;
    private static final long HOLDS_ELSEWHERE = 16;

    private Upcall() {}

    public static long argument(long call, int index) {
        return RawMemory.get64(RawMemory.get64(call + ARGUMENTS) + 8L * index);
    }

    /** Has C++ convert a result. If C++ goes on to point to it, that is kept until the target's next result. */
    public static void reply(long call, long word, @Nullable Object result, boolean pointedTo) {
        UpcallTarget target = target(call);
        if (pointedTo) {
            target.lastResult = result;
        }
        target.shim.checked(Downcalls.narrow(RawMemory.get64(call + ACCEPT), call, word, 0));
    }

    /** Returns whether an address is that of a local variable of the calling thread. */
    public static boolean isOnStack(long call, long address) {
        long stack = RawMemory.get64(call + STACK);
        if (Long.compareUnsigned(address - RawMemory.get64(stack + STACK_LOW), RawMemory.get64(stack + STACK_SIZE))
                < 0) {
            return true;
        }
        long thunk = RawMemory.get64(stack + HOLDS_ELSEWHERE);
        return thunk != 0 && Downcalls.narrow(thunk, address, 0, 0) != 0;
    }

    /** Returns the frames of the callers, or null if they are not on the thread's own stack, as with a fiber. */
    static @Nullable Extent callersFrames(long call) {
        long stack = RawMemory.get64(call + STACK);
        if (stack == 0) {
            return null;
        }
        Extent whole = new Extent(RawMemory.get64(stack + STACK_LOW), RawMemory.get64(stack + STACK_SIZE));
        long innermost = RawMemory.get64(call + STACK_POINTER);
        return whole.contains(innermost) ? new Extent(innermost, whole.address() + whole.size() - innermost) : null;
    }

    static UpcallTarget target(long call) {
        return (UpcallTarget) Handles.handle(RawMemory.get64(call + HANDLE));
    }
}

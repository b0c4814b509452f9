package dev.gatun.runtime.glue;

import dev.gatun.runtime.NativeString;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.callbacks.Upcall;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.lifetimes.Peers;
import dev.gatun.runtime.internal.lifetimes.Wrappers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What generated code needs to take a call from C++, which it knows by the address {@code call}. */
public final class Upcalls {

    private Upcalls() {}

    /** Returns the handle through which C++ calls the overrides of {@code object}. */
    public static <T extends NativeObject> long peer(T object, Dispatcher<T> dispatcher) {
        return Peers.register(object, dispatcher);
    }

    /** Returns whether a call on {@code object} comes from an override, and so must not be virtual. */
    public static boolean isPeer(NativeObject object) {
        return Wrappers.hasOverrides(object);
    }

    public static long argument(long call, int index) {
        return Upcall.argument(call, index);
    }

    /**
     * Has C++ convert a result now, while the frame and the object behind it are sure to last. A result that C++ goes
     * on to point to is kept until the next one.
     */
    public static long reply(long call, long word, @Nullable Object result, boolean pointedTo) {
        Upcall.reply(call, word, result, pointedTo);
        Calls.keep(result);
        return 0;
    }

    /** Wraps a {@code std::string} that a callback may change, and writes it back when {@code frame} closes. */
    public static @Nullable StringBuilder editable(Frame frame, long block) {
        if (block == 0) {
            return null;
        }
        String before = Results.string(Block.word(block, 0));
        StringBuilder text = new StringBuilder(before);
        frame.after(() -> giveBack(block, before.contentEquals(text) ? 0 : frame.string(text.toString())));
        return text;
    }

    /** Likewise, undecoded. */
    public static @Nullable NativeString editableBytes(Frame frame, long block) {
        if (block == 0) {
            return null;
        }
        byte[] before = Results.bytes(Block.word(block, 0));
        NativeString text = new NativeString(before);
        frame.after(() -> giveBack(block, Arrays.equals(before, text.bytes()) ? 0 : frame.bytes(text.bytes())));
        return text;
    }

    /** Takes the string's new content, or zero if it is unchanged. */
    private static void giveBack(long block, long content) {
        if (content != 0) {
            Downcalls.narrow(Block.word(block, 1), Block.word(block, 2), content, 0);
        }
        Block.release(block);
    }

    /** Returns the exception for a call to a method that C++ declares pure, or does not let others call. */
    public static UnsupportedOperationException notImplemented(String method) {
        return new UnsupportedOperationException(method + " has no C++ implementation to call here. Override it.");
    }
}

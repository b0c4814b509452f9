package dev.gatun.runtime.internal.calls;

import dev.gatun.runtime.Errno;
import dev.gatun.runtime.NativeException;
import dev.gatun.runtime.internal.access.Downcalls;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Turns the failure that a thunk filed into a Java exception. The kinds are those of {@code gatun::Fault}. */
public final class Failures {
    /** What a stub throws. Its message is the function's name, and then this. */
    private static final String STUB_EXCEPTION = "gatun::Unavailable";

    private static final String STUB_MESSAGE = " is not available: ";

    private static final int ERRNO = 7;

    /** By each shim's table. Weak, since the binding's own class holds each, and its loader may be dropped. */
    private static final Map<Long, WeakReference<Translator>> TRANSLATORS = new ConcurrentHashMap<>();

    /** Makes the Java exception for a C++ one whose class may be bound. */
    public interface Translator {
        /** Takes charge of {@code exception}, a block with a {@code std::exception_ptr}. */
        NativeException translate(String type, String message, long exception);
    }

    private Failures() {}

    /** The caller must keep the translator reachable. */
    public static void translateWith(Shim shim, Translator translator) {
        TRANSLATORS.put(shim.table(), new WeakReference<>(translator));
    }

    /** Throws what a thunk filed. If it filed nothing, or only {@code errno}, returns its result. */
    static long resultOrThrow(Shim shim) {
        long block = Downcalls.narrow(shim.entry(Shim.TAKE_FAILURE), 0, 0, 0);
        if (block == 0) {
            return Shim.FAILED;
        }
        try {
            if (Block.word(block, 0) == ERRNO) {
                Errno.set((int) Block.word(block, 1));
                return Block.word(block, 2);
            }
            throw Downcalls.<RuntimeException>rethrow(exceptionOf(block, shim));
        } finally {
            Block.release(block);
        }
    }

    private static Throwable exceptionOf(long block, Shim shim) {
        int fault = (int) Block.word(block, 0);
        if (fault == 1) {
            // Java's own exception may be for want of the heap that these strings would take.
            Block.release(Block.word(block, 1));
            Block.release(Block.word(block, 2));
            return (Throwable) Handles.get(Block.word(block, 3));
        }
        String type = Block.takeString(Block.word(block, 1));
        String message = Block.takeString(Block.word(block, 2));
        return switch (fault) {
            case 2 -> new IndexOutOfBoundsException(message);
            case 3 -> new NoSuchElementException(message);
            case 4 -> new ArithmeticException(message);
            case 5 -> new IllegalStateException(message);
            case 6 -> new StackOverflowError(message);
            case 8 -> new NullPointerException(message);
            default ->
                STUB_EXCEPTION.equals(type) && message != null
                        ? shim.stubbed(message.split(STUB_MESSAGE, 2)[0])
                        : nativeException(shim, type, message, block);
        };
    }

    /** Only the shim of a library with bound exception classes fills in the fifth word. */
    private static NativeException nativeException(Shim shim, String type, String message, long failure) {
        WeakReference<Translator> registered = TRANSLATORS.get(shim.table());
        Translator translator = registered == null ? null : registered.get();
        long exception = translator == null ? 0 : Block.word(failure, 4);
        if (translator == null || exception == 0) {
            return new NativeException(type, message);
        }
        Block.setWord(failure, 4, 0);
        return translator.translate(type, message, exception);
    }

    /** Returns the first failure, with any later one suppressed. */
    @SuppressWarnings("ReferenceEquality")
    public static Throwable join(@Nullable Throwable first, Throwable next) {
        if (first == null) {
            return next;
        }
        if (first != next) {
            first.addSuppressed(next);
        }
        return first;
    }
}

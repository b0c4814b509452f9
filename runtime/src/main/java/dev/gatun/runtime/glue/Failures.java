package dev.gatun.runtime.glue;

import dev.gatun.runtime.Errno;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Turns the failure that a thunk filed into a Java exception. The kinds are those of {@code gatun::Fault}. */
final class Failures {
    /** What a stub throws. Its message is the function's name, and then this. */
    private static final String STUB_EXCEPTION = "gatun::Unavailable";

    private static final String STUB_MESSAGE = " is not available: ";

    private static final int ERRNO = 7;

    private Failures() {}

    /** Throws what a thunk filed. If it filed nothing, or only {@code errno}, returns its result. */
    static long resultOrThrow(Library library) {
        long block = Downcalls.narrow(library.entry(Library.TAKE_FAILURE), 0, 0, 0);
        if (block == 0) {
            return Library.FAILED;
        }
        try {
            if (Block.word(block, 0) == ERRNO) {
                Errno.set((int) Block.word(block, 1));
                return Block.word(block, 2);
            }
            throw Downcalls.<RuntimeException>rethrow(exceptionOf(block, library));
        } finally {
            Block.release(block);
        }
    }

    private static Throwable exceptionOf(long block, Library library) {
        int fault = (int) Block.word(block, 0);
        if (fault == 1) {
            // Java's own exception may be for want of the heap that these strings would take.
            Block.release(Block.word(block, 1));
            Block.release(Block.word(block, 2));
            return (Throwable) Handles.get(Block.word(block, 3));
        }
        String type = Results.string(Block.word(block, 1));
        String message = Results.string(Block.word(block, 2));
        return switch (fault) {
            case 2 -> new IndexOutOfBoundsException(message);
            case 3 -> new NoSuchElementException(message);
            case 4 -> new ArithmeticException(message);
            case 5 -> new IllegalStateException(message);
            case 6 -> new StackOverflowError(message);
            case 8 -> new NullPointerException(message);
            default ->
                STUB_EXCEPTION.equals(type) && message != null
                        ? library.stubbed(message.split(STUB_MESSAGE, 2)[0])
                        : Exceptions.of(library, type, message, block);
        };
    }

    /** Returns the first failure, with any later one suppressed. */
    @SuppressWarnings("ReferenceEquality")
    static Throwable join(@Nullable Throwable first, Throwable next) {
        if (first == null) {
            return next;
        }
        if (first != next) {
            first.addSuppressed(next);
        }
        return first;
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.NativeException;
import java.util.NoSuchElementException;

/** Turns the failure that a thunk filed into a Java exception. The kinds are those of {@code gatun::Fault}. */
final class Failures {
    /** What a stub throws. Its message is the function's name, and then this. */
    private static final String STUB_EXCEPTION = "gatun::Unavailable";

    private static final String STUB_MESSAGE = " is not available: ";

    private Failures() {}

    static void throwIfFiled(Library library) {
        long block = Downcalls.narrow(library.entry(Library.TAKE_FAILURE), 0, 0, 0);
        if (block == 0) {
            return;
        }
        String type = Results.string(Block.word(block, 1));
        String message = Results.string(Block.word(block, 2));
        Throwable failure = switch ((int) Block.word(block, 0)) {
            case 1 -> (Throwable) Handles.get(Block.word(block, 3));
            case 2 -> new IndexOutOfBoundsException(message);
            case 3 -> new NoSuchElementException(message);
            case 4 -> new ArithmeticException(message);
            case 5 -> new IllegalStateException(message);
            default ->
                STUB_EXCEPTION.equals(type) && message != null
                        ? library.stubbed(message.split(STUB_MESSAGE, 2)[0])
                        : new NativeException(type, message);
        };
        Block.release(block);
        throw Downcalls.<RuntimeException>rethrow(failure);
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.calls.Block;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A smart pointer or an optional that C++ lets an override replace, as an array of one element. Closing this assigns
 * the element to it, even after an exception, since a {@code unique_ptr} is empty until then.
 */
public final class LentCell<T extends @Nullable Object> implements AutoCloseable {
    /** The words of the block that {@code gatun::lend_cell} makes. */
    private static final int VALUE = 0;

    private static final int ASSIGN = 1;

    private final Library library;
    private final long block;
    private final T @Nullable [] array;
    private final ToLongFunction<T> toWord;

    public LentCell(
            Library library,
            long block,
            IntFunction<T[]> newArray,
            LongFunction<T> fromWord,
            ToLongFunction<T> toWord) {
        this.library = library;
        this.block = block;
        this.toWord = toWord;
        array = block == 0 ? null : newArray.apply(1);
        if (array != null) {
            array[0] = fromWord.apply(Block.word(block, VALUE));
        }
    }

    /** Returns null if C++ passed a null pointer. */
    public T @Nullable [] array() {
        return array;
    }

    @Override
    public void close() {
        if (array != null) {
            try {
                library.shim()
                        .checked(Downcalls.narrow(Block.word(block, ASSIGN), block, toWord.applyAsLong(array[0]), 0));
            } finally {
                Calls.keep(array);
                Block.release(block);
            }
        }
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.calls.Block;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A smart pointer or an optional that a call may replace, as an array of one element. See {@code gatun::InOut}. */
public final class Cells {
    /** In place of the flag, says that the block's first word is an earlier parameter's block. */
    private static final long ALIAS = -1;

    private Cells() {}

    /**
     * Returns a block of the value's word, a flag that the thunk sets once it has put the new value's there, and two
     * words through which the parameters that got this same array share one C++ value.
     */
    public static <T extends @Nullable Object> long inOut(
            Frame frame, T @Nullable [] cell, ToLongFunction<T> toWord, LongFunction<T> fromWord) {
        if (cell == null) {
            return 0;
        }
        if (cell.length != 1) {
            throw new IllegalArgumentException(
                    "The array stands for one value that the call may replace, and has " + cell.length + " elements");
        }
        long earlier = frame.blockOf(cell);
        if (earlier != 0) {
            return frame.words(earlier, ALIAS);
        }
        T before = cell[0];
        long block = frame.remember(cell, frame.words(toWord.applyAsLong(before), 0, 0, 0));
        frame.after(() -> {
            Jdk.keepReachable(before);
            if (Block.word(block, 1) != 0) {
                cell[0] = fromWord.apply(Block.word(block, 0));
            }
        });
        return block;
    }
}

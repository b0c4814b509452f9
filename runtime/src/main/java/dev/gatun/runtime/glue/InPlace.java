package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.HeapCalls;
import dev.gatun.runtime.internal.calls.Block;
import java.lang.reflect.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call of a critical function that gets Java's arrays themselves. An array has an address only once the call has
 * begun, so each leaves a cell open, which {@code gatun::call_in_place} fills in before it calls the thunk. The methods
 * are those of {@link Frame}, which copies the arrays that cannot be lent.
 */
public final class InPlace {
    /** The shim reads as many words as the wider shape of thunk has. */
    private static final int LEAST_WORDS = 8;

    private final Frame frame;
    private final long words;

    // With an array here, the JIT would have to allocate that.
    private @Nullable Object first;
    private @Nullable Object second;
    private @Nullable Object third;
    private @Nullable Object fourth;
    private long firstCell;
    private long secondCell;
    private long thirdCell;
    private long fourthCell;

    public InPlace(Frame frame, int wordCount) {
        this.frame = frame;
        words = frame.block(wordCount, 8L * Math.max(wordCount, LEAST_WORDS));
    }

    /** Takes the array for the word at {@code index}. */
    public long pointer(Frame frame, int index, @Nullable Object array, Element element, boolean copyBack) {
        if (array == null || !canLend(element)) {
            return frame.pointer(array, element, copyBack);
        }
        lend(array, words + Block.PAYLOAD + 8L * index);
        return 0;
    }

    public long reference(Frame frame, int index, Object array, Element element) {
        Objects.checkIndex(0, Array.getLength(array));
        return pointer(frame, index, array, element, true);
    }

    public long elements(Frame frame, Object array, Element element, boolean copyBack) {
        if (!canLend(element)) {
            return frame.elements(array, element, copyBack);
        }
        long block = frame.block(~Array.getLength(array), Long.BYTES);
        lend(array, block + Block.PAYLOAD);
        return block;
    }

    /** Calls the thunk in {@code slot}, through the function in {@code callerSlot}. */
    public long call(Library library, int slot, int callerSlot, long... arguments) {
        for (int i = 0; i < arguments.length; i++) {
            Block.setWord(words, i, arguments[i]);
        }
        firstCell = unlessCopied(first, firstCell);
        secondCell = unlessCopied(second, secondCell);
        thirdCell = unlessCopied(third, thirdCell);
        fourthCell = unlessCopied(fourth, fourthCell);
        long caller = library.shim().entry(callerSlot);
        long thunk = library.shim().thunk(slot);
        return library.shim()
                .checked(
                        second == null
                                ? HeapCalls.withOne(caller, thunk, words, firstCell, first)
                                : HeapCalls.withFour(
                                        caller,
                                        thunk,
                                        words,
                                        firstCell,
                                        first,
                                        secondCell,
                                        second,
                                        thirdCell,
                                        third,
                                        fourthCell,
                                        fourth));
    }

    private boolean canLend(Element element) {
        return element.isPlain() && fourth == null;
    }

    /** If another parameter needed a copy of the array, this one gets that too, and the shim has no cell to fill in. */
    private long unlessCopied(@Nullable Object array, long cell) {
        long copy = frame.writableCopyOf(array);
        if (copy == 0) {
            return cell;
        }
        Memory.put64(cell, copy);
        return 0;
    }

    private void lend(Object array, long cell) {
        if (first == null) {
            first = array;
            firstCell = cell;
        } else if (second == null) {
            second = array;
            secondCell = cell;
        } else if (third == null) {
            third = array;
            thirdCell = cell;
        } else {
            fourth = array;
            fourthCell = cell;
        }
    }
}

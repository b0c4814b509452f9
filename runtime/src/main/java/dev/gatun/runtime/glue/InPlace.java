package dev.gatun.runtime.glue;

import java.lang.reflect.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call of a critical function that gets Java's arrays themselves. An array has an address only once the call has
 * begun, so each leaves a cell open, which {@code gatun::call_in_place} fills in before it calls the thunk. The methods
 * are those of {@link Frame}, which copies the arrays that cannot be lent.
 */
public final class InPlace {
    private static final int MOST_ARRAYS = 4;

    /** The control words are the thunk, the thread, and the address of each array's cell. */
    private static final int FIRST_CELL = 2;

    /** The shim reads as many words as the wider shape of thunk has. */
    private static final int LEAST_WORDS = 8;

    private final Frame frame;
    private final long control;
    private final long words;
    private int count;

    // Not an array, which the JIT would have to allocate.
    private @Nullable Object first;
    private @Nullable Object second;
    private @Nullable Object third;
    private @Nullable Object fourth;

    public InPlace(Frame frame, int wordCount) {
        this.frame = frame;
        control = frame.block(0, 8L * (FIRST_CELL + MOST_ARRAYS));
        words = frame.block(wordCount, 8L * Math.max(wordCount, LEAST_WORDS));
    }

    /** Takes the array for the word at {@code index}. */
    public long pointer(int index, @Nullable Object array, Element element, boolean copyBack) {
        if (array == null || !canLend(array, element)) {
            return frame.pointer(array, element, copyBack);
        }
        lend(array, words + Block.PAYLOAD + 8L * index);
        return 0;
    }

    public long reference(int index, Object array, Element element) {
        Objects.checkIndex(0, Array.getLength(array));
        return pointer(index, array, element, true);
    }

    public long elements(Object array, Element element, boolean copyBack) {
        if (!canLend(array, element)) {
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
        Block.setWord(control, 0, library.thunk(slot));
        Block.setWord(control, 1, Jdk.threadId());
        return library.checked(ForeignBridge.withArrays(
                library.entry(callerSlot), control + Block.PAYLOAD, words, first, second, third, fourth));
    }

    /** An array that is passed twice is copied the second time, so the result is the same as on a Java that copies both. */
    @SuppressWarnings("ReferenceEquality")
    private boolean canLend(Object array, Element element) {
        return element.isPlain() && count < MOST_ARRAYS && array != first && array != second && array != third;
    }

    private void lend(Object array, long cell) {
        Block.setWord(control, FIRST_CELL + count, cell);
        switch (count++) {
            case 0 -> first = array;
            case 1 -> second = array;
            case 2 -> third = array;
            default -> fourth = array;
        }
    }
}

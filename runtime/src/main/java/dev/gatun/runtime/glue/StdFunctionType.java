package dev.gatun.runtime.glue;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One signature of {@code std::function}.
 *
 * @param slot the thunk that wraps a Java function
 */
public record StdFunctionType<F>(Library library, int slot, Dispatcher<F> dispatcher, LongFunction<F> wrapper) {
    /** Returns a block with a {@code std::function}, whose copies keep {@code function} alive. */
    public long pass(Frame frame, @Nullable F function) {
        if (function == null) {
            return 0;
        }
        long block = library.call(slot, Handles.strong(library, function, dispatcher).id);
        frame.after(() -> Block.release(block));
        return block;
    }

    public @Nullable F take(long block) {
        if (block == 0) {
            return null;
        }
        F function = wrapper.apply(block);
        Ownership claim = Ownership.ofBlock(function, block);
        if (function instanceof NativeFunction made) {
            made.claim = claim;
        }
        MemoryPressure.objectMade();
        return function;
    }
}

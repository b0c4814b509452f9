package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.callbacks.JavaEntry;
import dev.gatun.runtime.internal.callbacks.UpcallTarget;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.lifetimes.Claim;
import dev.gatun.runtime.internal.lifetimes.HeldLambda;
import dev.gatun.runtime.internal.lifetimes.MemoryPressure;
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
        long block = library.call(slot, UpcallTarget.register(library.shim(), function, dispatcher));
        frame.after(() -> Block.release(block));
        return block;
    }

    /** Likewise for a function that {@code holder} may store, and that may capture it. */
    public long passTo(Frame frame, NativeObject holder, @Nullable F function) {
        HeldLambda handle = function == null ? null : HeldLambda.of(library.shim(), dispatcher, function, holder);
        if (handle == null) {
            return pass(frame, function);
        }
        long counter = frame.words(0);
        long block = library.call(slot, JavaEntry.register(library.shim(), handle), counter);
        frame.after(() -> Block.release(block));
        handle.watch(Block.word(counter, 0), holder);
        return block;
    }

    public @Nullable F take(long block) {
        if (block == 0) {
            return null;
        }
        F function = wrapper.apply(block);
        Claim claim = Claim.ofBlock(function, block);
        if (function instanceof NativeFunction made) {
            made.claim = claim;
        }
        MemoryPressure.objectMade();
        return function;
    }
}

package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.calls.Handle;
import dev.gatun.runtime.internal.calls.Shim;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** A handle to something that C++ calls: a lambda, a stream, or an object with overrides. */
public class UpcallTarget extends Handle {
    final Shim shim;
    final UpcallHandler<?> handler;

    /** The object that the last call returned by pointer or reference. */
    @Nullable
    Object lastResult;

    /** Whether C++ has called it since this was last cleared. It is only a hint, so threads may miss a change. */
    public boolean ran;

    protected UpcallTarget(
            Shim shim, UpcallHandler<?> handler, @Nullable Object strong, @Nullable WeakReference<?> weak) {
        super(strong, weak);
        this.shim = shim;
        this.handler = handler;
    }

    /** Returns whether a call is to return zero, because its target has rightly been collected. */
    protected boolean isForgotten() {
        return false;
    }

    /** Returns the id of a new handle, which keeps {@code target} reachable. */
    public static long register(Shim shim, Object target, UpcallHandler<?> handler) {
        return JavaEntry.register(shim, new UpcallTarget(shim, handler, target, null));
    }
}

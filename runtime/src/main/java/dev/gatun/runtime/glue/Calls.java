package dev.gatun.runtime.glue;

import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** The end of every call: its objects stay reachable until here, and what its callbacks put off happens here. */
public final class Calls {
    private Calls() {}

    public static void done() {
        if (CallbackThread.anyPutOff()) {
            CallbackThread.settle();
        }
    }

    public static void done(@Nullable Object used) {
        keep(used);
        done();
    }

    @SuppressWarnings("ReachabilityFenceUsage") // Generated code calls this from its finally blocks.
    public static void keep(@Nullable Object used) {
        Reference.reachabilityFence(used);
    }
}

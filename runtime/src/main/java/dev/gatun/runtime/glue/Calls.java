package dev.gatun.runtime.glue;

import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** The end of every call: its objects stay reachable until here, and what its callbacks put off happens here. */
public final class Calls {
    private Calls() {}

    public static void done() {
        if (CheckedMode.ON) {
            CheckedMode.callEnded();
        }
        if (CallbackThread.anyPutOff()) {
            CallbackThread.settle();
        }
    }

    public static void done(@Nullable Object used) {
        fence(used);
        done();
    }

    public static void keep(@Nullable Object used) {
        if (CheckedMode.ON) {
            CheckedMode.callEnded();
        }
        fence(used);
    }

    /** Keeps an object reachable until here, and ends no call. */
    @SuppressWarnings("ReachabilityFenceUsage") // Generated code gets here from its finally blocks.
    static void fence(@Nullable Object used) {
        Reference.reachabilityFence(used);
    }
}

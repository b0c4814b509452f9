package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.callbacks.CallbackThread;
import dev.gatun.runtime.internal.lifetimes.CheckedMode;
import dev.gatun.runtime.internal.lifetimes.Quarantine;
import org.jspecify.annotations.Nullable;

/** The end of every call: its objects stay reachable until here, and what its callbacks put off happens here. */
public final class Calls {
    private Calls() {}

    /** Loads what the end of a call needs, since the first call may end with the heap or the stack full. */
    static void prepare() {
        Jdk.keepReachable(CheckedMode.ON);
    }

    public static void done() {
        if (CheckedMode.ON) {
            CheckedMode.callEnded();
        }
        CallbackThread.afterCall();
    }

    public static void done(@Nullable Object used) {
        if (CheckedMode.ON) {
            Quarantine.given(used, true);
        }
        Jdk.keepReachable(used);
        done();
    }

    public static void keep(@Nullable Object used) {
        if (CheckedMode.ON) {
            Quarantine.given(used, false);
            CheckedMode.callEnded();
        }
        Jdk.keepReachable(used);
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.calls.Shim;
import dev.gatun.runtime.internal.lifetimes.CheckedMode;

/** The objects that an implicit conversion makes for a call. */
public final class Conversions {
    private Conversions() {}

    /** Returns {@code made}, and has it last as long as the frame unless it is the argument itself. */
    @SuppressWarnings("ReferenceEquality")
    public static <T extends NativeObject> T temporary(Frame frame, Object argument, T made) {
        if (made != argument) {
            frame.own(made);
        }
        return made;
    }

    /** Returns whether a temporary of this type needs a Java object, and so cannot be {@link #bare}. */
    public static boolean needsObject(NativeType<?> type) {
        return CheckedMode.ON || type.has(NativeType.INDESTRUCTIBLE | NativeType.THREAD_BOUND) || type.sharesFromThis();
    }

    /** Returns the address that a conversion just gave, and has the frame destroy what lies there. */
    public static long bare(Frame frame, NativeType<?> type, long made) {
        frame.after(new Destruction(type.shim(), type.destructor(), made));
        Calls.done();
        return made;
    }

    private record Destruction(Shim shim, long destructor, long address) implements Runnable {
        @Override
        public void run() {
            shim.checked(Downcalls.narrow(destructor, address, 0, 0));
        }
    }
}

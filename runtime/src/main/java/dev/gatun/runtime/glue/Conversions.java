package dev.gatun.runtime.glue;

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
}

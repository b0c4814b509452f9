package dev.gatun.runtime;

import org.jspecify.annotations.Nullable;

/** A function of C reported a failure. A status that has a type {@code S} has the subclass {@code S.Thrown}. */
public class StatusException extends NativeException {
    private static final long serialVersionUID = 1L;

    private final long code;

    /**
     * Makes one whose message has all that is known.
     *
     * @param shown the status as people know it, or nothing if it says no more than that the call failed
     * @param text the library's own words for the failure
     */
    public StatusException(String nativeType, String function, long code, String shown, @Nullable String text) {
        super(
                nativeType,
                function + " failed" + (shown.isEmpty() ? "" : " with " + shown)
                        + (text == null || text.isEmpty() ? "" : ": " + text));
        this.code = code;
    }

    /** Returns the number that the function returned, or zero if that is no number. */
    public long code() {
        return code;
    }
}

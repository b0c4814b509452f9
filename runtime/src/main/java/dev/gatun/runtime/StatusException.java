package dev.gatun.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Thrown when a C function returns a status that means failure, in a binding that was made with {@code --style java}. The
 * message names the function and the status, and has the library's own description if there is one.
 *
 * <pre>{@code
 * try (Repository repository = Repository.init(folder, 1)) {
 *     repository.blobCreateFromBuffer(bytes);
 * } catch (StatusException e) {
 *     System.err.println(e.code() + ": " + e.getMessage());
 * }
 * }</pre>
 *
 * <p>If the library has a type {@code S} for its statuses, you get the subclass {@code S.Thrown}, whose {@code status()}
 * returns an {@code S}.
 */
public class StatusException extends NativeException {
    private static final long serialVersionUID = 1L;

    private final long code;

    /**
     * Creates an exception with a message such as {@code lock_open failed with DRY: the chamber is dry}.
     *
     * @param nativeType the C type of the status
     * @param function the C name of the function that failed
     * @param code the number that it returned, or zero if its result is not a number
     * @param shown the status as the message should show it, or an empty string to leave it out
     * @param text the library's description of the failure, or null if it has none
     */
    public StatusException(String nativeType, String function, long code, String shown, @Nullable String text) {
        super(
                nativeType,
                function + " failed" + (shown.isEmpty() ? "" : " with " + shown)
                        + (text == null || text.isEmpty() ? "" : ": " + text));
        this.code = code;
    }

    /** Returns the number that the function returned, or zero if its result is not a number. */
    public long code() {
        return code;
    }
}

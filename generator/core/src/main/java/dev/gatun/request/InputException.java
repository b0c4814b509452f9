package dev.gatun.request;

/** The input or the machine is at fault. The message names the cause and the remedy, and is shown with no trace. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}

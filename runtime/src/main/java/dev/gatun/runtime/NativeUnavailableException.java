package dev.gatun.runtime;

/** A call to something that the Java API has, but that this platform or this build of the library lacks. */
public final class NativeUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public NativeUnavailableException(String message) {
        super(message);
    }
}

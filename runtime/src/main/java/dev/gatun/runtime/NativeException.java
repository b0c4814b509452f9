package dev.gatun.runtime;

/** An exception that C++ threw. The message is its {@code what()}. A bound exception class {@code E} has the subclass {@code E.Thrown}. */
public class NativeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String nativeType;

    public NativeException(String nativeType, String message) {
        super(message);
        this.nativeType = nativeType;
    }

    /** Returns the qualified name of the exception's dynamic type, such as {@code std::out_of_range}. */
    public String nativeType() {
        return nativeType;
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // The message must stay what(), and a trace should show the type.
    public String toString() {
        return getClass().getName() + ": " + nativeType + ": " + getMessage();
    }
}

package dev.gatun.runtime;

/**
 * An exception that C++ threw. {@link #getMessage} is the text of its {@code what()}, and {@link #nativeType} names its
 * C++ class.
 *
 * <pre>{@code
 * try {
 *     parse("1 +");
 * } catch (NativeException e) {
 *     System.err.println(e.nativeType() + ": " + e.getMessage()); // std::invalid_argument: unexpected end
 * }
 * }</pre>
 *
 * <p>If the binding has a Java class {@code E} for the C++ exception, you get the subclass {@code E.Thrown}. You can catch
 * that by type, and its {@code object()} gives the C++ exception with its fields.
 */
public class NativeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String nativeType;

    /**
     * Creates an exception. Generated code does this, and a program needs to only in a test.
     *
     * @param nativeType the qualified name of the C++ class
     * @param message the text of its {@code what()}
     */
    public NativeException(String nativeType, String message) {
        super(message);
        this.nativeType = nativeType;
    }

    /** Returns the qualified name of the exception's dynamic type, such as {@code std::out_of_range}. */
    public String nativeType() {
        return nativeType;
    }

    /** Returns the Java class, the C++ class and the message, so that a stack trace shows all three. */
    @Override
    @SuppressWarnings("OverrideThrowableToString") // The message must stay what(), and a trace should show the type.
    public String toString() {
        return getClass().getName() + ": " + nativeType + ": " + getMessage();
    }
}

package dev.gatun.runtime;

/**
 * Thrown by a generated method that has no native code behind it on this machine. A binding has the same Java classes on
 * every platform, so a method can exist where its function does not. The message names the function and the cause, which is
 * usually one of these:
 *
 * <ul>
 *   <li>the header declares the function only for other platforms;
 *   <li>the header declares it, but no linked library defines it;
 *   <li>it needs CUDA, and the stubs were loaded instead. {@link NativeStatus} tells you that in advance.
 * </ul>
 *
 * <pre>{@code
 * try {
 *     use_epoll(); // declared under #ifdef __linux__
 * } catch (NativeUnavailableException e) {
 *     use_select();
 * }
 * }</pre>
 *
 * <p>This is not a {@link NativeException}, so code that catches the library's own errors does not catch it.
 */
public final class NativeUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message says what is unavailable, and why. */
    public NativeUnavailableException(String message) {
        super(message);
    }
}

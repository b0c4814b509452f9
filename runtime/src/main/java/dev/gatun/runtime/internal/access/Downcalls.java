package dev.gatun.runtime.internal.access;

/**
 * Calls thunks. Their first word is the Java thread's id, under which a thunk files its failure: a virtual thread may be
 * on another native thread by the time that it asks.
 */
public final class Downcalls {
    private Downcalls() {}

    public static long narrow(long function, long a, long b, long c) {
        return Bridge.CURRENT.narrow(function, Jdk.threadId(), a, b, c);
    }

    /** Calls a C function of one word, which is not a thunk. */
    public static long plain(long function, long word) {
        return Bridge.CURRENT.narrow(function, word, 0, 0, 0);
    }

    public static long wide(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        return Bridge.CURRENT.wide(function, Jdk.threadId(), a, b, c, d, e, f, g, h);
    }

    public static long critical(long function, long a, long b, long c) {
        return Bridge.CURRENT.critical(function, Jdk.threadId(), a, b, c);
    }

    public static long critical(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        return Bridge.CURRENT.critical(function, Jdk.threadId(), a, b, c, d, e, f, g, h);
    }

    /** Throws {@code failure} as itself, checked or not. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <E extends Throwable> E rethrow(Throwable failure) throws E {
        throw (E) failure;
    }
}

package dev.gatun.runtime.internal.javacpp;

import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.callbacks.CallbackThread;
import dev.gatun.runtime.internal.calls.Failures;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerScope;
import org.jspecify.annotations.Nullable;

/** Objects in JavaCPP's {@link PointerScope}, whose {@code close()} gives up at the first exception and stays open. */
public final class Scopes {
    private Scopes() {}

    /** Gives an object that Java has come to own to the current scope, if there is one. */
    public static void join(PointerAdapter object) {
        object.joinScope();
    }

    /** Attaches an object to the innermost scope that takes its class, and returns that. */
    static @Nullable PointerScope attach(Pointer object) {
        for (Iterator<PointerScope> scopes = PointerScope.getScopeIterator(); scopes.hasNext(); ) {
            PointerScope scope = scopes.next();
            if (takes(scope.forClasses(), object)) {
                return scope.attach(object);
            }
        }
        return null;
    }

    private static boolean takes(Class<? extends Pointer> @Nullable [] classes, Pointer object) {
        return classes == null
                || classes.length == 0
                || Arrays.stream(classes).anyMatch(c -> c != null && c.isInstance(object));
    }

    /**
     * Throws what releasing an object threw, after closing the rest of the scope that was releasing it, if one was.
     * Where that scope is not known, only returning lets it finish, so the failure is reported as uncaught.
     */
    static void releaseFailed(@Nullable PointerScope scope, Throwable failure) {
        List<StackWalker.StackFrame> callers = StackWalker.getInstance(
                        Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE))
                .walk(frames -> frames.skip(1)
                        .dropWhile(frame -> frame.getMethodName().startsWith("release"))
                        .limit(2)
                        .toList());
        if (!callers.isEmpty() && isClose(callers.get(0))) {
            if (scope == null) {
                CallbackThread.reportUncaught(failure);
                return;
            }
            if (callers.get(callers.size() - 1).getDeclaringClass() != Scopes.class) {
                finish(scope, failure);
            }
        }
        throw Downcalls.<RuntimeException>rethrow(failure);
    }

    private static boolean isClose(StackWalker.StackFrame frame) {
        return frame.getDeclaringClass() == PointerScope.class
                && frame.getMethodName().equals("close");
    }

    private static void finish(PointerScope scope, Throwable first) {
        while (true) {
            try {
                scope.close();
                return;
            } catch (Throwable another) {
                Failures.join(first, another);
            }
        }
    }
}

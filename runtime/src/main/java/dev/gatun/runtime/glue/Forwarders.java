package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.lifetimes.Wrappers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What generated code needs where a method that a class inherits has the name of a C++ member. */
public final class Forwarders {
    private static final int MOST_FRAMES = 16;

    private Forwarders() {}

    /** Returns whether C++ can be asked. If not, {@code toString} and its like fall back on what they inherit. */
    public static boolean isUsable(NativeObject object) {
        return Wrappers.isUsable(object);
    }

    /** Notes a call of the C++ {@code close()}, and returns whether Java's {@code close()} still has to make one. */
    public static boolean closing(NativeObject object) {
        return Wrappers.closeInCpp(object) && Wrappers.isUsable(object);
    }

    /** Guards {@code position(n)} and its like, which for an array may as well be meant as JavaCPP's. */
    public static void requireSingle(NativeObject object, String name) {
        if (Wrappers.mayBeInArray(object)) {
            throw new UnsupportedOperationException(
                    describe(object.getClass(), name) + ", or getPointer(i) for an element of an array.");
        }
    }

    /** Returns whether the generated method that asks was called by JavaCPP or by this runtime, and not by the program. */
    public static boolean isCalledByJavaCpp() {
        return StackWalker.getInstance().walk(frames -> {
            List<StackWalker.StackFrame> callers =
                    frames.skip(1).limit(MOST_FRAMES).toList();
            // A subclass's method of the same name has only passed the call on.
            return callers.stream()
                    .dropWhile(
                            frame -> frame.getMethodName().equals(callers.get(0).getMethodName()) && !isOurs(frame))
                    .limit(1)
                    .anyMatch(Forwarders::isOurs);
        });
    }

    private static boolean isOurs(StackWalker.StackFrame frame) {
        return frame.getClassName().startsWith("org.bytedeco.javacpp.")
                || frame.getClassName().startsWith("dev.gatun.runtime.");
    }

    /** Guards a hidden method, whose unused varargs would take a bare null that is meant for a longer overload. */
    public static void requireUnused(Object @Nullable [] varargs) {
        if (varargs == null) {
            throw new NullPointerException(
                    "Java took the last null for unused varargs. Cast it to the type that is meant.");
        }
    }

    /** Returns the exception for a method whose Java signature cannot give what the C++ member does. */
    public static UnsupportedOperationException refusal(Class<?> type, String name) {
        return new UnsupportedOperationException(describe(type, name) + ".");
    }

    private static String describe(Class<?> type, String name) {
        return type.getSimpleName() + " has a " + name + " in C++, and Java has one too. Call _" + name
                + " for the one of C++";
    }
}

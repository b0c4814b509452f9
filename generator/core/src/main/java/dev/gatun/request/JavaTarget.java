package dev.gatun.request;

import java.util.List;

/**
 * What shapes the Java, and neither the API file nor the native library.
 *
 * @param release the oldest Java that is to run it
 * @param casts whether plain structs get a constructor from any pointer
 * @param critical whether any function is declared critical, so that methods must be ready to pass arrays in place
 */
public record JavaTarget(List<JavaEdit> edits, int release, boolean casts, boolean critical) {
    /** The first Java with {@code MemorySegment}. */
    public static final int WITH_SEGMENTS = 22;

    /** The oldest Java that the runtime serves. */
    private static final int OLDEST = 17;

    public static final JavaTarget DEFAULT = new JavaTarget(List.of(), WITH_SEGMENTS, false, false);

    /** Returns a release that users asked for, if there can be classes for it. */
    public static int requireSupported(int release) {
        if (release < OLDEST) {
            throw new InputException("bindings need Java " + OLDEST + " or later, and the release is " + release);
        }
        return release;
    }

    /** Programs cast memory to structs where the library looks like C, or where they were written for JavaCPP. */
    public static JavaTarget of(BindRequest request, int release) {
        return new JavaTarget(
                request.options().edits(),
                release,
                request.options().forJavaCpp() || request.headers().stream().allMatch(header -> header.endsWith(".h")),
                request.directives().stream().anyMatch(directive -> directive.kind() == Directive.Kind.CRITICAL));
    }
}

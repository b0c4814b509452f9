package dev.gatun.request;

import java.util.List;

/**
 * What the Java is printed for, beyond its API.
 *
 * @param edits give the calls to wrap, and the reasons for what is deprecated
 * @param release the oldest Java that is to run it
 * @param critical whether any function is declared critical, so that methods must be ready to pass arrays in place
 */
public record JavaTarget(List<JavaEdit> edits, int release, boolean critical) {
    /** The first Java with {@code MemorySegment}. */
    public static final int WITH_SEGMENTS = 22;

    /** The oldest Java that the runtime serves. */
    private static final int OLDEST = 17;

    public static final JavaTarget DEFAULT = new JavaTarget(List.of(), WITH_SEGMENTS, false);

    /** Returns a release that users asked for, if there can be classes for it. */
    public static int requireSupported(int release) {
        if (release < OLDEST) {
            throw new InputException("bindings need Java " + OLDEST + " or later, and the release is " + release);
        }
        return release;
    }

    public static JavaTarget of(BindRequest request, int release) {
        return new JavaTarget(
                request.options().edits(),
                release,
                request.directives().stream().anyMatch(directive -> directive.kind() == Directive.Kind.CRITICAL));
    }
}

package dev.gatun.request;

import java.util.List;

/**
 * What shapes the Java, and neither the API file nor the native library.
 *
 * @param release the oldest Java that is to run it
 */
public record JavaTarget(List<JavaEdit> edits, int release) {
    /** The first Java with {@code MemorySegment}. */
    public static final int WITH_SEGMENTS = 22;

    public static final JavaTarget DEFAULT = new JavaTarget(List.of(), WITH_SEGMENTS);
}

package dev.gatun.runtime.glue;

import java.lang.foreign.MemorySegment;

/** Memory segments among other objects, for code that also runs where there are none. */
final class Segments {
    private Segments() {}

    static boolean isSegment(Object value) {
        return Jdk.HAS_FOREIGN && value instanceof MemorySegment;
    }

    static long address(Object segment) {
        return Pointers.address((MemorySegment) segment);
    }

    static Source asSource(Object segment) {
        return new Source.Segment((MemorySegment) segment);
    }
}

package dev.gatun.model;

/**
 * Numbers the revisions of the rules that map C++ to Java. An API file records the revision that each platform was read
 * under, so that a newer Gatun can tell its own additions from a change to the headers.
 */
public final class Rules {
    public static final int FIRST = 1;

    /** From this one on, layouts and bodies decide what results and receivers keep alive. */
    public static final int INFERRED_LIFETIMES = 2;

    /** From this one on, types from other headers have members, and C's idioms have Java forms. */
    public static final int USABLE_TYPES = 3;

    /** Raise this in the release that makes anything else of the same headers. */
    public static final int LATEST = 3;

    private Rules() {}
}

package dev.gatun.request;

/** What the headers are written in, which decides how the C++ of the shim includes them. */
public enum Dialect {
    /** C++, or C that says so itself. */
    CPP,
    /** C with no {@code extern "C"} of its own. */
    C,
    /** C that is not valid C++ until names such as {@code new} and {@code class} get an underscore. */
    C_WITH_KEYWORDS,
    /** C whose declarations need more changes than that, which are made in copies of the headers. */
    C_EDITED,
    /** That, and its static functions have bodies that only a C compiler accepts. */
    C_WITH_BODIES;

    public boolean needsCopies() {
        return this == C_EDITED || this == C_WITH_BODIES;
    }
}

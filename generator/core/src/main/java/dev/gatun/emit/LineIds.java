package dev.gatun.emit;

import dev.gatun.thunk.Thunk;

/**
 * Labels lines of a shim, so that a compiler's errors say which thunk they belong to. After {@code #line 1 "<gatun_t_5f>"}
 * GCC, clang and MSVC all give that label where they would give the file's name.
 *
 * <p>An id depends only on what it labels, never on a count, so a shard's text does not change when another's does. The
 * angle brackets are how compilers write a place that is no file, so a compiler cache does not look for one.
 */
final class LineIds {
    /** For the lines of the table that no declaration is to blame for. */
    static final String TABLE = "gatun_table";

    private LineIds() {}

    /** A thunk's own line has the thunk's name as its id. This is for a definition that thunks need. */
    static String ofNeed(String definition) {
        return "gatun_n_" + Thunk.digest(definition);
    }

    static String ofLayout(String layout) {
        return "gatun_l_" + Thunk.digest(layout);
    }

    /** Returns the line that gives an id to all that follows, up to the next such line. */
    static String directive(String id) {
        return "#line 1 \"<" + id + ">\"";
    }
}

package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.Location;

/** Marks printed text with where its C stands and with its comment, so that the readers find both as in any header. */
final class Places {
    /** Starts text that belongs to no header. */
    static final String NOWHERE = "\n#line 1 \"\"\n";

    private Places() {}

    static String at(Location location) {
        return line(location.file(), location.line());
    }

    /** Returns a declaration's text with its place and its comment. */
    static String of(Cursor declaration, String text) {
        return of(declaration.location(), declaration.comment(), text);
    }

    static String of(Location location, String comment, String text) {
        if (comment.isEmpty() || comment.matches("(?s)/[/*][/*!]<.*")) {
            return at(location) + text + " " + comment + "\n";
        }
        return line(location.file(), location.line() - (int) comment.lines().count()) + comment + "\n" + text + "\n";
    }

    static String deprecation(Cursor declaration) {
        return declaration.availability() == Cursor.Availability.DEPRECATED ? "[[deprecated]] " : "";
    }

    private static String line(String file, int line) {
        return "\n#line " + Math.max(1, line) + " \""
                + file.replace("\\", "\\\\").replace("\"", "\\\"") + "\"\n";
    }
}

package dev.gatun.diff;

import java.util.List;

/**
 * One entry of a report. Text that does not apply is empty.
 *
 * @param owner the Java class that it is listed under
 * @param java the declarations that it concerns: one C++ function may be several overloads
 * @param cpp the C++ behind them
 * @param platforms those that it concerns, or none if it concerns them all
 */
public record Change(String owner, Kind kind, Detail detail, List<String> java, String cpp, List<String> platforms) {
    public enum Kind {
        REMOVED("removed"),
        /** The headers still declare it. */
        UNBOUND("no longer bound"),
        CHANGED("changed"),
        DEPRECATED("deprecated"),
        ADDED("added"),
        /** Java is as it was, and the C++ behind it is not. */
        REBOUND("same in Java");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /**
     * What happened, in words; {@code before} and {@code after} are code.
     *
     * @param breaking whether a program may no longer compile, link or behave as it did
     */
    public record Detail(boolean breaking, String text, String before, String after) {
        static final Detail NONE = harmless("");

        static Detail breaks(String text) {
            return new Detail(true, text, "", "");
        }

        static Detail harmless(String text) {
            return new Detail(false, text, "", "");
        }

        Detail from(String earlier, String later) {
            return new Detail(breaking, text, earlier, later);
        }
    }

    public boolean breaking() {
        return detail.breaking();
    }

    Change withJava(List<String> other) {
        return new Change(owner, kind, detail, other, cpp, platforms);
    }
}

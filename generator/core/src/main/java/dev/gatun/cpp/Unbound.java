package dev.gatun.cpp;

import java.util.Comparator;

/** A public declaration that has no Java counterpart, and why. */
public record Unbound(String file, int line, String cppName, Reason reason, String detail) {
    public static final Comparator<Unbound> BY_PLACE = Comparator.comparing(Unbound::file)
            .thenComparingInt(Unbound::line)
            .thenComparing(Unbound::cppName)
            .thenComparing(Unbound::detail);

    public enum Reason {
        SKIPPED("skipped on request", ""),
        MACRO(
                "macro that is not a constant",
                "If a program needs it, give its types in a preset, or use it in an inline function of your own"),
        VARIADIC("variadic", "Call it from an inline function of your own"),
        NO_INSTANCE("template with no instance", "Name one with --instantiate or @Instantiate"),
        LIMIT("past a limit", "Name the instance with --instantiate or @Instantiate"),
        TYPE("unsupported type", "Call it from an inline function of your own"),
        NO_JAVA_FORM("no Java form", "Use it in an inline function of your own"),
        TWIN("covered by another overload", "Call that one"),
        OTHER_HEADER("from a header that is not bound", "Name that header too"),
        DOES_NOT_COMPILE("does not compile", "If C++ can use it, bind a header that includes what it needs"),
        NOT_LINKED("not in any linked library", "If a library has it, name that with -l, or in a preset's link"),
        PRESET("option of the preset that does not carry over", ""),
        FAULT("Gatun's fault", "Please report this, with the declaration");

        private final String label;
        private final String advice;

        Reason(String label, String advice) {
            this.label = label;
            this.advice = advice;
        }

        public String label() {
            return label;
        }
    }

    public Unbound(Origin origin, String cppName, Reason reason, String detail) {
        this(origin.file(), origin.line(), cppName, reason, detail);
    }

    /** Returns its line in the report. */
    public String report() {
        String why = reason.label
                + (detail.isEmpty() ? "" : ": " + detail)
                + (reason.advice.isEmpty() || detail.contains("--") ? "" : ". " + reason.advice);
        return (file + ":" + line + ": " + withoutOwnNames(cppName + ": " + why)).replaceAll("\\s*\\R\\s*", " ");
    }

    /** Returns its name as the report shows it. */
    public String shownName() {
        return withoutOwnNames(cppName).replaceAll("\\s*\\R\\s*", " ");
    }

    /** The compiler's messages quote the code that Gatun asked it about. */
    private static String withoutOwnNames(String text) {
        return text.replaceAll("gatun::(?:Id|Bare)<((?:[^<>]|<[^<>]*>)*)>", "$1")
                .replaceAll("\\bgatun_p\\d+::|\\bgatun::", "")
                .replaceAll("'gatun_\\w+' \\(aka ('[^']*')\\)", "$1")
                .replaceAll("'gatun_\\w+'", "it");
    }
}

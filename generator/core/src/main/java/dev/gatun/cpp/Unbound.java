package dev.gatun.cpp;

import java.util.Comparator;

/** A public declaration that has no Java counterpart, and why. */
public record Unbound(String file, int line, String cppName, Reason reason, String detail) {
    public static final Comparator<Unbound> BY_PLACE = Comparator.comparing(Unbound::file)
            .thenComparingInt(Unbound::line)
            .thenComparing(Unbound::cppName)
            .thenComparing(Unbound::detail);

    public enum Reason {
        SKIPPED("skipped on request"),
        MACRO("macro that is not a constant"),
        VARIADIC("variadic"),
        NO_INSTANCE("template with no instance"),
        LIMIT("past a limit"),
        TYPE("unsupported type"),
        NO_JAVA_FORM("no Java form"),
        TWIN("covered by another overload"),
        DOES_NOT_COMPILE("does not compile"),
        NOT_LINKED("not in any linked library");

        private final String label;

        Reason(String label) {
            this.label = label;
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
        String why = reason.label + (detail.isEmpty() ? "" : ": " + detail);
        return (file + ":" + line + ": " + cppName + ": " + why).replaceAll("\\s*\\R\\s*", " ");
    }
}

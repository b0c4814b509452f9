package dev.gatun.diff;

import java.util.ArrayList;
import java.util.List;

/** Prints a diff for a terminal. */
public final class TextReport {
    private static final String INDENT = "    ";
    private static final int LABEL_WIDTH = Change.Kind.UNBOUND.label().length() + 2;

    private TextReport() {}

    public static String of(ApiDiff diff) {
        StringBuilder text = new StringBuilder(diff.library() + ": " + diff.summary() + "\n");
        for (Section section : Section.values()) {
            var classes = section.in(diff);
            text.append(classes.isEmpty() ? "" : "\n" + section.title + "\n");
            classes.forEach((owner, changes) -> {
                text.append("  ").append(owner).append('\n');
                changes.forEach(change -> print(change, text));
            });
        }
        return text.toString();
    }

    private static void print(Change change, StringBuilder text) {
        List<String> lines = new ArrayList<>(Section.named(change));
        lines.add(Section.unnamed(change));
        Change.Detail detail = change.detail();
        lines.add(
                detail.text().isEmpty()
                        ? ""
                        : "  " + detail.text()
                                + (detail.after().isEmpty()
                                        ? ""
                                        : ": " + (detail.before().isEmpty() ? "" : detail.before() + " -> ")
                                                + detail.after()));
        lines.add(change.platforms().isEmpty() ? "" : "  on " + String.join(", ", change.platforms()));
        lines.add(Section.showsCpp(change) ? "  C++: " + change.cpp() : "");
        String label = change.kind().label();
        for (String line : lines) {
            if (!line.isEmpty()) {
                text.append(INDENT + label + " ".repeat(LABEL_WIDTH - label.length()) + line + "\n");
                label = "";
            }
        }
    }
}

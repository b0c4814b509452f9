package dev.gatun.diff;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Prints a diff for a pull request. Whatever came from a header stays text, and never becomes markup or a mention. */
public final class MarkdownReport {
    private static final Pattern BACKTICKS = Pattern.compile("`+");
    private static final Pattern PLAIN_WORDS = Pattern.compile("[\\p{Alnum} ,.:'+-]*");

    private MarkdownReport() {}

    public static String of(ApiDiff diff) {
        StringBuilder text =
                new StringBuilder("## API changes in " + code(diff.library()) + "\n\n" + diff.summary() + "\n");
        for (Section section : Section.values()) {
            var classes = section.in(diff);
            text.append(classes.isEmpty() ? "" : "\n### " + section.title + "\n");
            classes.forEach((owner, changes) -> {
                text.append("\n#### ").append(code(owner)).append("\n\n");
                changes.forEach(change -> print(change, text));
            });
        }
        return text.toString();
    }

    private static void print(Change change, StringBuilder text) {
        String java = Section.named(change).stream().map(MarkdownReport::code).collect(Collectors.joining(", "));
        text.append(("- **" + change.kind().label() + "** " + java + " " + Section.unnamed(change)).strip())
                .append('\n');
        Change.Detail detail = change.detail();
        if (!detail.text().isEmpty()) {
            text.append("  - ").append(words(detail.text()));
            if (!detail.after().isEmpty()) {
                text.append(": ")
                        .append(detail.before().isEmpty() ? "" : code(detail.before()) + " → ")
                        .append(code(detail.after()));
            }
            text.append('\n');
        }
        if (!change.platforms().isEmpty()) {
            text.append("  - on ")
                    .append(change.platforms().stream()
                            .map(MarkdownReport::code)
                            .collect(Collectors.joining(", ")))
                    .append('\n');
        }
        if (Section.showsCpp(change)) {
            text.append("  - C++: ").append(code(change.cpp())).append('\n');
        }
    }

    /** A reason may name C++ types. */
    private static String words(String text) {
        return PLAIN_WORDS.matcher(text).matches() ? text : code(text);
    }

    /** A code span ends only at a run of backticks as long as the one that began it, or at a blank line. */
    private static String code(String text) {
        int longest = BACKTICKS
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .mapToInt(String::length)
                .max()
                .orElse(0);
        String fence = "`".repeat(longest + 1);
        String padding = longest == 0 ? "" : " ";
        return fence + padding + text.replace('\n', ' ').replace('\r', ' ') + padding + fence;
    }
}

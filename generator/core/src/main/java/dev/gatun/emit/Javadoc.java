package dev.gatun.emit;

import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns a header's comments into Javadoc in which nothing of theirs is markup. */
record Javadoc(Map<String, String> comments) {
    void print(Declaration declaration, Imports imports, Code code) {
        List<String> lines = new ArrayList<>(paragraphs(comments.getOrDefault(declaration.key(), "")));
        if (declaration instanceof Method method) {
            LifetimeNotes.of(method).forEach(note -> {
                lines.addAll(lines.isEmpty() ? List.of(note) : List.of("", "<p>" + note));
            });
        }
        String cpp = "C++: <code>" + escape(declaration.cppName()) + "</code>";
        code.gap();
        if (lines.isEmpty()) {
            code.line("/** " + cpp + " */");
        } else {
            code.line("/**");
            lines.forEach(line -> code.line((" * " + line).stripTrailing()));
            code.line(" *").line(" * <p>" + cpp);
            if (declaration instanceof Method method) {
                LifetimeNotes.warnings(method)
                        .forEach(warning ->
                                code.line(" *").line((method.deprecated() ? " * @deprecated " : " * <p>") + warning));
            }
            code.line(" */");
        }
        if (declaration.deprecated()) {
            code.line(imports.annotation("Deprecated"));
        }
    }

    private static List<String> paragraphs(String comment) {
        List<String> lines = new ArrayList<>();
        boolean gap = false;
        for (String raw : comment.lines().toList()) {
            String line = raw.replaceFirst("\\s*\\*+/\\s*$", "")
                    .replaceFirst("^\\s*(/\\*+[!<]*|//+[!<]*|\\*+(?=\\s|$))", "")
                    .strip();
            // A rule of dashes or stars only sets things apart.
            if (line.chars().noneMatch(Character::isLetterOrDigit) && (line.isEmpty() || line.length() > 3)) {
                gap = !lines.isEmpty();
                continue;
            }
            if (gap) {
                lines.add("");
            }
            boolean item = !lines.isEmpty() && line.matches("[-*@\\\\].*");
            lines.add((gap ? "<p>" : item ? "<br>" : "") + escape(line));
            gap = false;
        }
        return lines;
    }

    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(c -> {
            switch (c) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '@', '\\' -> escaped.append("&#").append(c).append(';');
                case '/' -> escaped.append(escaped.toString().endsWith("*") ? "&#47;" : "/");
                default -> escaped.appendCodePoint(Character.isISOControl(c) ? ' ' : c);
            }
        });
        return escaped.toString();
    }
}

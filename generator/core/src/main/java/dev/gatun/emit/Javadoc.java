package dev.gatun.emit;

import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a header's comments into Javadoc in which nothing of theirs is markup. */
record Javadoc(Map<String, String> comments, HandleFunctions handles) {
    void print(Declaration declaration, Imports imports, Code code) {
        print(declaration, null, imports, code);
    }

    /** Prints it with the reason that a preset gives for deprecating it, if there is one. */
    void print(Declaration declaration, @Nullable String whyDeprecated, Imports imports, Code code) {
        DoxygenComment comment = DoxygenComment.parse(comments.getOrDefault(declaration.key(), ""));
        List<String> lines = new ArrayList<>(comment.description());
        List<String> tags = new ArrayList<>(declaration instanceof Method method ? comment.tagsFor(method) : List.of());
        if (declaration instanceof Method method) {
            Stream.concat(new LifetimeNotes(method, handles).all().stream(), note(method).stream())
                    .forEach(note -> {
                        lines.addAll(lines.isEmpty() ? List.of(note) : List.of("", "<p>" + note));
                    });
        }
        if (whyDeprecated != null
                && declaration.deprecated()
                && tags.stream().noneMatch(tag -> tag.startsWith("@deprecated"))) {
            tags.add("@deprecated " + escape(whyDeprecated));
        }
        String cpp = "C++: <code>" + escape(declaration.cppName()) + "</code>";
        code.gap();
        if (lines.isEmpty() && tags.isEmpty()) {
            code.line("/** " + cpp + " */");
        } else {
            code.line("/**");
            lines.forEach(line -> code.line((" * " + line).stripTrailing()));
            if (lines.isEmpty()) {
                code.line(" * " + cpp);
            } else {
                code.line(" *").line(" * <p>" + cpp);
            }
            if (declaration instanceof Method method) {
                new LifetimeNotes(method, handles)
                        .warnings()
                        .forEach(warning ->
                                code.line(" *").line((method.deprecated() ? " * @deprecated " : " * <p>") + warning));
            }
            if (!tags.isEmpty()) {
                code.line(" *");
            }
            tags.forEach(tag -> code.line(" * " + tag));
            code.line(" */");
        }
        if (declaration.deprecated()) {
            code.line(imports.annotation("Deprecated"));
        }
    }

    private static Optional<String> note(Method method) {
        if (method.is(Method.Flag.HIDDEN)) {
            return Optional.of("Leave the varargs empty. They let a subclass hide this method, as it does in C++.");
        }
        return Optional.of("C++ could not call an override of this overload.")
                .filter(_ -> method.is(Method.Flag.SEALED));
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

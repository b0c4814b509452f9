package dev.gatun.emit;

import dev.gatun.model.Declaration;
import dev.gatun.model.Delegation;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a header's comments into Javadoc in which nothing of theirs is markup. */
record Javadoc(Map<String, String> comments, MergedApi api, HandleFunctions handles) {
    void print(Declaration declaration, Imports imports, Code code) {
        print(declaration, null, imports, code);
    }

    /** Prints it with the reason that a preset gives for deprecating it, if there is one. */
    void print(Declaration declaration, @Nullable String whyDeprecated, Imports imports, Code code) {
        DoxygenComment comment = DoxygenComment.parse(comments.getOrDefault(declaration.key(), ""));
        List<String> lines = new ArrayList<>(comment.description());
        List<String> tags = new ArrayList<>(declaration instanceof Method method ? comment.tagsFor(method) : List.of());
        if (declaration instanceof Method method && method.access() instanceof Delegation delegation) {
            // What the header says of the result is then about a status that programs do not see.
            tags.removeIf(tag -> tag.startsWith("@return") && !delegation.returnsResult());
            Optional.ofNullable(delegation.check())
                    .ifPresent(check -> tags.add("@throws "
                            + (check.type() == null
                                    ? imports.type(CheckPrinter.EXCEPTION)
                                    : imports.type(check.type()) + "." + ThrownPrinter.NAME)
                            + " if it fails"));
        }
        List<String> untagged = comment.untagged(
                declaration instanceof FunctionType type
                        ? type.call()
                        : declaration instanceof Method method ? method : null);
        if (!untagged.isEmpty()) {
            lines.addAll(lines.isEmpty() ? List.of(untagged.getFirst()) : List.of("", "<p>" + untagged.getFirst()));
            lines.addAll(untagged.subList(1, untagged.size()));
        }
        if (declaration instanceof Method method) {
            Stream.concat(lifetimeNotes(method), note(method).stream()).forEach(note -> {
                lines.addAll(lines.isEmpty() ? List.of(note) : List.of("", "<p>" + note));
            });
        }
        if (whyDeprecated != null
                && declaration.deprecated()
                && tags.stream().noneMatch(tag -> tag.startsWith("@deprecated"))) {
            tags.add("@deprecated " + escape(whyDeprecated));
        }
        String cpp = "C++: <code>" + escape(declaration.cppName()) + "</code>" + typedefs(declaration);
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

    private Stream<String> lifetimeNotes(Method method) {
        if (!(method.access() instanceof Delegation delegation)) {
            return new LifetimeNotes(method, handles).all().stream();
        }
        Method target = api.methodAt(delegation.target());
        String receiver = delegation
                .indexesOf(Delegation.Use.RECEIVER::equals)
                .map(i -> target.parameters().get(i).name())
                .findFirst()
                .orElse("");
        return new LifetimeNotes(target, handles)
                .all().stream()
                        .map(note -> note.replace("<code>" + receiver + "</code>", "this object")
                                .replaceFirst("^this", "This")
                                .replace("What this fills in", "The result"));
    }

    private String typedefs(Declaration declaration) {
        String note = comments.get(Declaration.keyOfTypedefs(declaration.key()));
        return note == null
                ? ""
                : (declaration instanceof Method ? ", with" : ", also named") + " <code>" + escape(note) + "</code>";
    }

    /** Prints that of an interface's method, which has the tags of the typedef's comment. */
    void printCall(FunctionType type, Code code) {
        List<String> tags =
                DoxygenComment.parse(comments.getOrDefault(type.key(), "")).tagsFor(type.call());
        code.gap();
        if (tags.isEmpty()) {
            code.line("/** Calls the function. */");
            return;
        }
        code.line("/**").line(" * Calls the function.").line(" *");
        tags.forEach(tag -> code.line(" * " + tag));
        code.line(" */");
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

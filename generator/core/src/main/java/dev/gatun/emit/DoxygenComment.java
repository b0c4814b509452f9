package dev.gatun.emit;

import dev.gatun.crossing.Nothing;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A header's comment, with Doxygen's commands and Markdown's code turned into Javadoc. All else in it stays text. */
final class DoxygenComment {
    private static final Pattern COMMAND = Pattern.compile("[@\\\\](\\w+)(?:\\[[\\w, ]*])?:?\\s*(.*)");
    private static final Pattern PARAMETER =
            Pattern.compile("(?:\\[[\\w, /]*]\\s*)?[*&]*([^\\s,:]*(?:,\\s*\\w+(?=[\\s,]))*)[,:]?\\s*(.*)");
    private static final Pattern CODE_START = Pattern.compile("```.*|~~~.*|[@\\\\](code(\\{.*})?|verbatim)");
    private static final Pattern CODE_END = Pattern.compile("```+|~~~+|[@\\\\]end(code|verbatim)");
    private static final Pattern INLINE =
            Pattern.compile("`+([^`]+)`+|(?<!\\S)[@\\\\]([cpaeb]|em|ref) +([\\w:()*&<>\\[\\]]*[\\w)*&>\\]])");
    private static final Map<String, String> HEADINGS = Map.of(
            "note",
            "Note",
            "warning",
            "Warning",
            "see",
            "See",
            "sa",
            "See",
            "since",
            "Since",
            "throws",
            "Throws",
            "throw",
            "Throws",
            "deprecated",
            "Deprecated",
            "pre",
            "Requires",
            "tparam",
            "Template parameter");

    private final List<String> description = new ArrayList<>();
    private final Map<String, List<String>> parameters = new LinkedHashMap<>();
    private final List<String> result = new ArrayList<>();

    /** Where the next line of text goes. */
    private List<String> current = description;

    private boolean gap;

    private DoxygenComment() {}

    static DoxygenComment parse(String comment) {
        DoxygenComment parsed = new DoxygenComment();
        List<String> lines = comment.lines()
                .map(raw -> raw.replaceFirst("\\s*\\*+/\\s*$", "")
                        .replaceFirst("^\\s*(/\\*+[!<]*|//+[!<]*|\\*+(?=\\s|$))", "")
                        .replace("\t", "    ")
                        .stripTrailing())
                .toList();
        int margin = lines.stream()
                .skip(1)
                .filter(line -> !line.isEmpty())
                .mapToInt(DoxygenComment::indent)
                .min()
                .orElse(0);
        for (int i = 0; i < lines.size(); i++) {
            int end = i;
            if (CODE_START.matcher(lines.get(i).strip()).matches()) {
                do {
                    end++;
                } while (end < lines.size()
                        && !CODE_END.matcher(lines.get(end).strip()).matches());
                parsed.addCode(lines.subList(i + 1, end));
                i = end;
            } else if (parsed.gap
                    && !parsed.isInTag()
                    && !lines.get(i).isEmpty()
                    && indent(lines.get(i)) >= margin + 4) {
                while (end < lines.size() && (lines.get(end).isEmpty() || indent(lines.get(end)) >= margin + 4)) {
                    end++;
                }
                parsed.addCode(lines.subList(i, end));
                i = end - 1;
            } else {
                parsed.addText(lines.get(i).strip());
            }
        }
        return parsed;
    }

    List<String> description() {
        return description;
    }

    /** Returns the tags that fit one overload. */
    List<String> tagsFor(Method method) {
        List<String> tags = new ArrayList<>();
        for (Parameter parameter : method.parameters()) {
            Optional.ofNullable(parameters.get(cppName(parameter)))
                    .ifPresent(text -> tags.add("@param " + parameter.name() + " " + String.join(" ", text)));
        }
        if (!result.isEmpty() && !method.isConstructor() && !(method.result() instanceof Nothing)) {
            tags.add("@return " + String.join(" ", result));
        }
        return tags;
    }

    /** Returns as text what is said of the parameters and the result, where a declaration has no tag to say it in. */
    List<String> untagged(@Nullable Method method) {
        Set<String> tagged = method == null
                ? Set.of()
                : method.parameters().stream().map(this::cppName).collect(Collectors.toSet());
        List<String> lines = new ArrayList<>();
        parameters.forEach((name, text) -> {
            if (!tagged.contains(name)) {
                lines.add((lines.isEmpty() ? "" : "<br>") + "<code>" + Javadoc.escape(name) + "</code>: "
                        + String.join(" ", text));
            }
        });
        if (method == null && !result.isEmpty()) {
            lines.add((lines.isEmpty() ? "" : "<br>") + "Returns: " + String.join(" ", result));
        }
        return lines;
    }

    /** A name that Java does not allow has gained an underscore, and one in Java style has lost its own. */
    private String cppName(Parameter parameter) {
        return parameters.containsKey(parameter.name())
                ? parameter.name()
                : parameters.keySet().stream()
                        .filter(name -> name.replace("_", "")
                                .equalsIgnoreCase(parameter.name().replace("_", "")))
                        .findFirst()
                        .orElse(parameter.name());
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }

    private void addCode(List<String> lines) {
        description.add("<pre>");
        String.join("\n", lines)
                .stripTrailing()
                .stripIndent()
                .lines()
                .map(Javadoc::escape)
                .forEach(description::add);
        description.add("</pre>");
        current = description;
        gap = true;
    }

    private void addText(String line) {
        // A rule of dashes or stars only sets things apart.
        if (line.chars().noneMatch(Character::isLetterOrDigit) && (line.isEmpty() || line.length() > 3)) {
            gap = !description.isEmpty();
            current = description;
            return;
        }
        Matcher command = COMMAND.matcher(line);
        String name = command.matches() ? command.group(1) : "";
        switch (name) {
            case "param" -> {
                Matcher parts = PARAMETER.matcher(command.group(2));
                if (parts.matches()) {
                    addParameter(parts.group(1), parts.group(2));
                }
            }
            case "return", "returns", "result", "retval" -> {
                current = result;
                current.add(inline(command.group(2)));
            }
            case "brief", "short", "details" -> {
                current = description;
                addToParagraph(inline(command.group(2)), false);
            }
            default -> {
                if (HEADINGS.containsKey(name)) {
                    current = description;
                    gap = !description.isEmpty();
                    addToParagraph(HEADINGS.get(name) + ": " + inline(command.group(2)), false);
                } else if (!name.isEmpty() && line.startsWith("@" + name + ": ")) {
                    // That is how gtk-doc and the kernel write a parameter.
                    addParameter(name, command.group(2));
                } else {
                    addToParagraph(inline(line), line.matches("[-*@\\\\].*"));
                }
            }
        }
    }

    /** Several parameters may share their text. */
    private void addParameter(String names, String text) {
        current = new ArrayList<>(text.isEmpty() ? List.of() : List.of(inline(text)));
        Stream.of(names.split(",\\s*", -1)).forEach(name -> parameters.put(name, current));
    }

    /** There an indented line goes on with the tag's text, and is no code. */
    @SuppressWarnings("ReferenceEquality")
    private boolean isInTag() {
        return current != description;
    }

    private void addToParagraph(String text, boolean item) {
        if (text.isEmpty()) {
            return;
        }
        if (isInTag()) {
            current.add(text);
            return;
        }
        if (gap) {
            description.add("");
        }
        description.add((gap ? "<p>" : item && !description.isEmpty() ? "<br>" : "") + text);
        gap = false;
    }

    private static String inline(String text) {
        StringBuilder html = new StringBuilder();
        int done = 0;
        for (Matcher found = INLINE.matcher(text); found.find(); done = found.end()) {
            String tag = found.group(2) == null
                    ? "code"
                    : switch (found.group(2)) {
                        case "b" -> "b";
                        case "e", "em" -> "i";
                        default -> "code";
                    };
            html.append(Javadoc.escape(text.substring(done, found.start())))
                    .append("<" + tag + ">")
                    .append(Javadoc.escape(found.group(found.group(2) == null ? 1 : 3)))
                    .append("</" + tag + ">");
        }
        return html + Javadoc.escape(text.substring(done));
    }
}

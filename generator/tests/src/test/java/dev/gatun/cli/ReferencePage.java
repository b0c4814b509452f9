package dev.gatun.cli;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Fills in {@code reference.md.template} from the commands' help and from the Javadoc in a checkout. */
record ReferencePage(Path root) {
    private static final String MAVEN = "generator/maven-plugin/src/main/java/dev/gatun/maven";
    private static final String GRADLE = "generator/gradle-plugin/src/main/java/dev/gatun/gradle";

    /** The flags that several commands share. The template has a place for each class's. */
    private static final List<Class<?>> SHARED =
            List.of(BindFlags.class, PackageFlags.class, DirectiveFlags.class, StyleFlags.class);

    String text() throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        List<CommandSpec> commands = Stream.of(Main.subcommands())
                .map(command -> new CommandLine(command).getCommandSpec())
                .filter(command -> !command.usageMessage().hidden())
                .toList();
        parts.put("commands", joined(commands.stream().map(ReferencePage::command)));
        for (Class<?> group : SHARED) {
            parts.put(
                    group.getSimpleName(), flags(arguments(commands.getFirst()).filter(flag -> owner(flag) == group)));
        }
        parts.put(
                "annotations",
                joined(parse("runtime/src/main/java/dev/gatun/runtime/annotation", "[A-Z].*")
                        .map(ReferencePage::annotation)));
        parts.put("parameters", joined(parse(MAVEN, "GatunMojo").map(ReferencePage::parameters)));
        parts.put("goals", joined(parse(MAVEN, "(?!Gatun).*Mojo").map(ReferencePage::goal)));
        parts.put("plugin", joined(parse(GRADLE, "GatunPlugin").map(Source::doc)));
        parts.put("blocks", joined(parse(GRADLE, ".*Extension").map(ReferencePage::block)));

        String page = Files.readString(root.resolve("generator/tests/src/test/resources/reference.md.template"));
        for (Map.Entry<String, String> part : parts.entrySet()) {
            page = page.replace("{{" + part.getKey() + "}}", part.getValue());
        }
        return page;
    }

    private static String command(CommandSpec command) {
        return joined(Stream.of(
                "### gatun " + command.name(),
                help(command.usageMessage().description()),
                "```sh\n" + String.join("\n", command.usageMessage().footer()).stripIndent() + "\n```",
                flags(arguments(command).filter(flag -> !SHARED.contains(owner(flag)))),
                arguments(command).anyMatch(flag -> SHARED.contains(owner(flag)))
                        ? "It also takes the [flags that describe a library](#flags-that-describe-a-library)."
                        : ""));
    }

    private static Stream<ArgSpec> arguments(CommandSpec command) {
        return Stream.<ArgSpec>concat(command.positionalParameters().stream(), command.options().stream())
                .filter(argument -> !argument.hidden());
    }

    private static Class<?> owner(ArgSpec argument) {
        return ((Field) argument.userObject()).getDeclaringClass();
    }

    private static String flags(Stream<ArgSpec> arguments) {
        return table(List.of("Argument", "Meaning"), arguments.map(argument -> {
            String name = argument instanceof OptionSpec option ? option.longestName() : "";
            String value = argument.arity().max() == 0 ? "" : argument.paramLabel();
            return List.of(
                    code((name + " " + value).strip()),
                    help(argument.description()) + (argument.isOption() && argument.required() ? " Required." : ""));
        }));
    }

    /** Help is plain text, in which quotes mark code and a flag stands bare. */
    private static String help(String[] lines) {
        return String.join(" ", lines).replaceAll("(?<= )('[^']+'|--?[a-zA-Z][a-z-]*)", "`$1`");
    }

    private static String annotation(Source source) {
        return joined(Stream.of(
                "### @" + source.type().getSimpleName(),
                source.doc(),
                table(
                        List.of("Element", "Default", "Meaning"),
                        source.members(MethodTree.class)
                                .map(element -> List.of(
                                        code(element.getReturnType() + " " + element.getName()),
                                        element.getDefaultValue() == null
                                                ? "required"
                                                : code(element.getDefaultValue().toString()),
                                        source.doc(element))))));
    }

    private static String goal(Source source) {
        Map<String, String> mojo = elements(source.type().getModifiers(), "Mojo");
        String phase = mojo.getOrDefault("defaultPhase", "")
                .replace("LifecyclePhase.", "")
                .replace('_', '-')
                .toLowerCase(Locale.ROOT);
        return joined(Stream.of(
                "### gatun:" + mojo.get("name"),
                source.doc() + (phase.isEmpty() ? "" : " It runs in the phase " + code(phase) + "."),
                source.type().getExtendsClause().toString().equals("GatunMojo")
                        ? "It takes the [common parameters](#common-parameters)."
                        : "",
                parameters(source)));
    }

    private static String parameters(Source source) {
        return table(
                List.of("Parameter", "Property", "Default", "Meaning"),
                source.members(VariableTree.class).flatMap(field -> {
                    Map<String, String> parameter = elements(field.getModifiers(), "Parameter");
                    return annotations(field.getModifiers(), "Parameter")
                            .filter(_ -> !parameter.containsKey("readonly"))
                            .map(_ -> List.of(
                                    code(field.getName().toString()),
                                    code(parameter.getOrDefault("property", "")),
                                    code(parameter.getOrDefault("defaultValue", "")),
                                    source.doc(field)));
                }));
    }

    private static String block(Source source) {
        return source.doc() + "\n\n"
                + table(
                        List.of("Setting", "Type", "Meaning"),
                        source.members(MethodTree.class).map(getter -> {
                            String name = getter.getName().toString();
                            return List.of(
                                    code(Character.toLowerCase(name.charAt(3)) + name.substring(4)),
                                    code(getter.getReturnType().toString()),
                                    source.doc(getter));
                        }));
    }

    private static Stream<? extends AnnotationTree> annotations(ModifiersTree modifiers, String name) {
        return modifiers.getAnnotations().stream()
                .filter(annotation -> annotation.getAnnotationType().toString().equals(name));
    }

    private static Map<String, String> elements(ModifiersTree modifiers, String annotation) {
        return annotations(modifiers, annotation)
                .flatMap(each -> each.getArguments().stream())
                .map(AssignmentTree.class::cast)
                .collect(Collectors.toMap(
                        element -> element.getVariable().toString(),
                        element -> element.getExpression().toString().replace("\"", "")));
    }

    /** With no rows, there is no table. */
    private static String table(List<String> headings, Stream<List<String>> rows) {
        String body = rows.map(ReferencePage::row).collect(Collectors.joining("\n"));
        return body.isEmpty() ? "" : row(headings) + "\n" + "| --- ".repeat(headings.size()) + "|\n" + body;
    }

    private static String row(List<String> cells) {
        return cells.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String code(String text) {
        return text.isEmpty() ? "" : "`" + text + "`";
    }

    private static String joined(Stream<String> paragraphs) {
        return paragraphs.filter(paragraph -> !paragraph.isEmpty()).collect(Collectors.joining("\n\n"));
    }

    /** Parses the classes of a folder whose names fit a pattern, in the order of those names. */
    private Stream<Source> parse(String folder, String names) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (Stream<Path> files = Files.list(root.resolve(folder));
                StandardJavaFileManager manager = javac.getStandardFileManager(null, null, null)) {
            List<Path> chosen = files.filter(
                            file -> file.getFileName().toString().matches(names + "\\.java"))
                    .sorted((a, b) -> a.toString().compareTo(b.toString()))
                    .toList();
            JavacTask task = (JavacTask)
                    javac.getTask(null, manager, null, null, null, manager.getJavaFileObjectsFromPaths(chosen));
            List<Source> sources = new ArrayList<>();
            task.parse().forEach(unit -> sources.add(new Source(Trees.instance(task), unit)));
            return sources.stream();
        }
    }

    private record Source(Trees trees, CompilationUnitTree unit) {
        ClassTree type() {
            return (ClassTree) unit.getTypeDecls().getFirst();
        }

        <T extends Tree> Stream<T> members(Class<T> kind) {
            return type().getMembers().stream().filter(kind::isInstance).map(kind::cast);
        }

        String doc() {
            return doc(type());
        }

        /** Returns the Javadoc as Markdown. It may have paragraphs, inline code and examples of one line. */
        String doc(Tree tree) {
            return Objects.requireNonNull(
                            trees.getDocComment(TreePath.getPath(unit, tree)), () -> "no Javadoc: " + tree)
                    .strip()
                    .replaceAll("\\s+", " ")
                    .replaceAll(" <pre>\\{@code (.*?) }</pre>", "\n\n```java\n$1\n```")
                    .replaceAll("\\{@code ([^}]*)}", "`$1`")
                    .replace(" <p>", "\n\n");
        }
    }
}

package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Folders;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Follows a tutorial in one shell session, as its reader would. What it does with a code block depends on the language.
 *
 * <ul>
 *   <li>{@code sh} is run. It must succeed, or fail if it ends with the comment {@code # fails}.
 *   <li>{@code text} is what the last commands must have printed. {@code ...} matches any text in a line, and alone on a
 *       line it matches any lines.
 *   <li>{@code diff} changes the file whose name ends the sentence before it, as in "Edit `pom.xml`:".
 *   <li>{@code c} is a quotation, and is passed over.
 *   <li>Any other is saved as the file whose name ends the sentence before it.
 * </ul>
 */
final class TutorialReader {
    private static final Pattern BLOCK = Pattern.compile("(?ms)(?:`([^`\n]+)`:\n\n)?^```(\\w+)\n(.*?)^```$");

    /** Maven colours its output, and ends even an empty one with an escape code. */
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");

    private final Path variables;
    private final Path workingFolder;
    private String printed = "";

    /** Starts in {@code folder}, with the tested JDK, Maven and Gatun on the path. {@code session} is for its own files. */
    TutorialReader(Path folder, Path session) throws IOException {
        Path bin = Files.createDirectories(session.resolve("bin"));
        // These runs end before the optimising compiler repays its time.
        script(
                bin.resolve("gatun"),
                "'%s' -XX:TieredStopAtLevel=1 -Xss16m -jar '%s'".formatted(Gatun.JAVA, System.getProperty("tool.jar")));
        script(
                bin.resolve("mvn"),
                "env JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1 '%s/bin/mvn' --batch-mode '-Dmaven.repo.local=%s'"
                        .formatted(System.getProperty("maven.home"), Maven.LOCAL_REPOSITORY));
        variables = Files.writeString(
                session.resolve("variables"),
                "export JAVA_HOME='%1$s' PATH='%2$s:%1$s/bin':$PATH".formatted(System.getProperty("java.home"), bin));
        workingFolder = Files.writeString(session.resolve("folder"), folder.toString());
    }

    private static void script(Path file, String command) throws IOException {
        Files.writeString(file, "#!/bin/sh\nexec " + command + " \"$@\"\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    void follow(String page) throws IOException {
        List<MatchResult> blocks = BLOCK.matcher(Files.readString(
                        Repository.ROOT.resolve("docs/tutorials").resolve(page)))
                .results()
                .toList();
        assertThat(blocks).as(page).isNotEmpty();
        for (MatchResult block : blocks) {
            String body = block.group(3);
            switch (block.group(2)) {
                case "sh" -> run(body);
                case "text" -> assertThat(printed).containsPattern(pattern(body));
                case "diff" -> edit(fileOf(block), body);
                case "c" -> {}
                default -> Files.writeString(Folders.withParent(fileOf(block)), body);
            }
        }
    }

    private Path fileOf(MatchResult block) throws IOException {
        assertThat(block.group(1))
                .as("the file's name before%n%s", block.group())
                .isNotNull();
        return Path.of(Files.readString(workingFolder)).resolve(block.group(1));
    }

    /** Each block has a shell of its own, which leaves its variables and its folder to the next. */
    private void run(String commands) {
        String script = """
                set -e -o pipefail
                exec 2>&1
                . "$1"
                cd "$(cat "$2")"
                %s
                export -p >"$1"
                printf %%s "$PWD" >"$2"
                """.formatted(commands);
        Run run = Run.of(List.of("bash", "-c", script, "bash", variables, workingFolder), Map.of());
        printed = COLOUR.matcher(run.stdout()).replaceAll("");
        assertThat(run.exitCode() != 0)
                .as("whether this failed:%n%s%n%s", commands, printed)
                .isEqualTo(commands.endsWith("# fails\n"));
    }

    private static Pattern pattern(String shown) {
        return Pattern.compile(shown.lines()
                .map(line -> line.equals("...")
                        ? "(?s:.*?)^"
                        : Stream.of(line.split("\\.\\.\\.", -1))
                                .map(Pattern::quote)
                                .collect(Collectors.joining(".*", "", "\n")))
                .collect(Collectors.joining("", "(?m)^", "")));
    }

    private static void edit(Path file, String diff) throws IOException {
        String text = Files.readString(file);
        assertThat(text).containsOnlyOnce(without("+", diff));
        Files.writeString(file, text.replace(without("+", diff), without("-", diff)));
    }

    /** Returns one side of a diff. A blank line belongs to both. */
    private static String without(String mark, String diff) {
        return diff.lines()
                .filter(line -> !line.startsWith(mark))
                .map(line -> line.replaceFirst("^.", ""))
                .collect(Collectors.joining("\n", "\n", "\n"));
    }
}

package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs what the manual shows. */
@Execution(ExecutionMode.CONCURRENT)
class ManualTest {
    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    private static final String PROGRAM = """
            import static demo.global.demo.*;

            import demo.*;
            import dev.gatun.runtime.*;
            import java.util.*;
            import org.bytedeco.javacpp.*;

            public class Examples {
                public static void main(String[] args) throws Exception {
                    STATEMENTS
                    System.out.println("ran");
                }
            }
            """;

    /** A page's C++ blocks are one header. Its Java blocks run with assertions on, and {@code // throws X} is checked. */
    @ParameterizedTest
    @ValueSource(strings = {"mapping.md", "ownership.md"})
    void theExamplesOfAPageHold(String page, @TempDir Path folder) throws IOException {
        String text = Files.readString(ROOT.resolve("docs").resolve(page));
        Path header = Files.writeString(folder.resolve("demo.hpp"), String.join("\n", blocks(text, "cpp")));
        assertThat(blocks(text, "java")).isNotEmpty();
        String statements = blocks(text, "java").stream()
                .map(block -> block.replaceAll(
                        "(?m)^(.*;) *// throws (\\w+).*",
                        "try { $1 throw new AssertionError(\"no $2\"); } catch ($2 expected) {}"))
                .collect(Collectors.joining("\n}\n{\n", "{\n", "\n}"));
        Path program = Files.writeString(folder.resolve("Examples.java"), PROGRAM.replace("STATEMENTS", statements));
        Path out = folder.resolve("out");

        WarmGatun.run(List.of("bind", header, "--package", "demo", "--name", "demo", "--out", out))
                .output();

        List<Object> java = List.of(
                Gatun.JAVA, "-ea", "--enable-native-access=ALL-UNNAMED", "-cp", out + File.separator + "*", program);
        assertThat(Run.of(java, Map.of()).output()).isEqualTo("ran\n");
    }

    @Test
    void theReadmeCommandPrintsWhatTheReadmeShows(@TempDir Path out) throws IOException {
        String readme = Files.readString(ROOT.resolve("README.md"));
        String command = blocks(readme, "sh")
                .getFirst()
                .replace("\\\n", "")
                .lines()
                .findFirst()
                .orElseThrow();
        List<Object> arguments = Pattern.compile(" +")
                .splitAsStream(command + " --out")
                .skip(1)
                .<Object>map(word -> word.startsWith("examples/") ? ROOT.resolve(word) : word)
                .collect(Collectors.toList());
        arguments.add(out);

        assertThat(Gatun.run(arguments, Map.of()).output())
                .isEqualTo(blocks(readme, "text").getFirst());
    }

    private static List<String> blocks(String markdown, String language) {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(markdown)
                .results()
                .map(block -> block.group(1).replace("\r", ""))
                .toList();
    }
}

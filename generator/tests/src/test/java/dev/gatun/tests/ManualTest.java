package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.emit.JavaEmitter;
import dev.gatun.emit.Shim;
import dev.gatun.emit.ShimEmitter;
import dev.gatun.emit.ShimOptions;
import dev.gatun.format.ApiFile;
import dev.gatun.map.Binding;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.MergedApi;
import dev.gatun.toolchain.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs what the manual shows. */
@Execution(ExecutionMode.CONCURRENT)
class ManualTest {
    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    private static final String PRESET = "@Properties";
    private static final String PRESET_IMPORTS =
            "package demo.presets; import org.bytedeco.javacpp.annotation.*; import org.bytedeco.javacpp.tools.*; "
                    + "import dev.gatun.runtime.annotation.*; ";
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
    @ValueSource(
            strings = {
                "mapping.md",
                "standard-library.md",
                "c.md",
                "classes.md",
                "templates.md",
                "overloads.md",
                "names.md",
                "ownership.md",
                "javacpp.md",
                "java-style.md"
            })
    void theExamplesOfAPageHold(String page, @TempDir Path folder) throws IOException {
        String text = Files.readString(ROOT.resolve("docs").resolve(page));
        Path header = Files.writeString(folder.resolve("demo.hpp"), String.join("\n", blocks(text, "cpp")));
        assertThat(blocks(text, "java")).isNotEmpty();
        String statements = blocks(text, "java").stream()
                .filter(block -> !block.startsWith(PRESET))
                .map(block -> block.replaceAll(
                        "(?m)^(.*;) *// throws (\\w+).*",
                        "try { $1 throw new AssertionError(\"no $2\"); } catch ($2 expected) {}"))
                .collect(Collectors.joining("\n}\n{\n", "{\n", "\n}"));
        Path program = Files.writeString(folder.resolve("Examples.java"), PROGRAM.replace("STATEMENTS", statements));
        Path out = folder.resolve("out");

        Optional<String> preset = blocks(text, "java").stream()
                .filter(block -> block.startsWith(PRESET))
                .findFirst();
        WarmGatun.run(
                        preset.isEmpty()
                                ? List.of("bind", header, "--package", "demo", "--name", "demo", "--out", out)
                                : List.of(
                                        "bind",
                                        "--preset",
                                        Files.writeString(folder.resolve("demo.java"), PRESET_IMPORTS + preset.get()),
                                        "--out",
                                        out))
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

    @Test
    void theTracedFunctionBecomesWhatTheArchitectureShows(@TempDir Path folder) throws IOException {
        String page = Files.readString(ROOT.resolve("docs/architecture.md"));
        Path header = Files.writeString(
                folder.resolve("demo.hpp"),
                "#include <string>\n" + blocks(page, "cpp").getFirst());
        Binding binding = JavaSide.read(header, List.of(), List.of(), null, folder);
        MergedApi api = PlatformMerger.merge(binding.api());
        Shim shim = ShimEmitter.emit(api, binding.shortcuts(), Platform.host().classifier(), "", ShimOptions.WHOLE);

        assertThat(ApiFile.write(binding.api()).lines())
                .containsAll(blocks(page, "text").getLast().lines().toList());
        assertThat(JavaEmitter.emit(api, Map.of()).get("demo/Greeter.java"))
                .containsIgnoringWhitespaces(blocks(page, "java").getFirst());
        assertThat(shim.units().toString())
                .containsIgnoringWhitespaces(blocks(page, "cpp").getLast());
    }

    @Test
    void theExampleOfAnApiFileIsAsGatunWritesIt() throws IOException {
        String example = blocks(Files.readString(ROOT.resolve("docs/api-file.md")), "text")
                .getFirst();

        assertThat(ApiFile.write(ApiFile.parse(example, "api-file.md"))).isEqualTo(example);
    }

    /** The tests of the platforms build these projects. */
    @ParameterizedTest
    @CsvSource({
        "docs/presets.md, xml, examples/own-header/pom.xml",
        "docs/presets.md, java, examples/own-header/src/main/java/org/example/greeter/presets/greeter.java",
        "docs/platforms.md, xml, presets/zlib/samples/pom.xml",
        "docs/pytorch.md, xml, presets/pytorch/samples/pom.xml"
    })
    void aSnippetIsPartOfAProject(String page, String language, String file) throws IOException {
        String whole = Files.readString(ROOT.resolve(file)).replaceAll("\\s", "");
        assertThat(blocks(Files.readString(ROOT.resolve(page)), language))
                .isNotEmpty()
                .allSatisfy(block -> assertThat(whole).contains(block.replaceAll("\\s", "")));
    }

    @Test
    void everyMessageThatIsExplainedExists() throws IOException {
        StringBuilder sources = new StringBuilder(Files.readString(ROOT.resolve("gatun")));
        for (String module : List.of(
                "runtime",
                "generator/clang",
                "generator/core",
                "generator/cli",
                "generator/client",
                "generator/maven-plugin")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(module).resolve("src/main"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    sources.append(Files.readString(file));
                }
            }
        }
        String joined = sources.toString().replaceAll("\"\\s+\\+ \"", "");
        assertThat(Pattern.compile("(?m)^\\| `([^`]+)` \\|")
                        .matcher(Files.readString(ROOT.resolve("docs/troubleshooting.md")))
                        .results()
                        .map(row -> row.group(1)))
                .isNotEmpty()
                .allMatch(joined::contains);
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(
                                    ROOT.resolve("README.md"),
                                    ROOT.resolve("CONTRIBUTING.md"),
                                    ROOT.resolve("CHANGELOG.md")),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .toList()) {
                Matcher link =
                        Pattern.compile("]\\(([\\w./-]*)(?:#([\\w-]+))?\\)").matcher(Files.readString(page));
                while (link.find()) {
                    Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                    assertThat(target).as("a link in %s", page).exists();
                    if (link.group(2) != null) {
                        assertThat(Files.readAllLines(target))
                                .filteredOn(line -> line.startsWith("#"))
                                .map(heading -> heading.replaceAll("^#+ |[^\\w -]", "")
                                        .replace(' ', '-')
                                        .toLowerCase(Locale.ROOT))
                                .as("the headings for a link in %s", page)
                                .contains(link.group(2));
                    }
                }
            }
        }
    }

    private static List<String> blocks(String markdown, String language) {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(markdown)
                .results()
                .map(block -> block.group(1).replace("\r", ""))
                .toList();
    }
}

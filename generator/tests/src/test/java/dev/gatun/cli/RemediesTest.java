package dev.gatun.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import dev.gatun.tests.platforms.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a message tells the user to do must exist, and must help. */
class RemediesTest {
    private static final List<String> MODULES = List.of(
            "runtime",
            "generator/clang",
            "generator/core",
            "generator/cli",
            "generator/client",
            "generator/maven-plugin",
            "generator/gradle-plugin");

    private static final Pattern LITERAL = Pattern.compile("\"(?:[^\"\\\\\n]|\\\\.)*+\"");

    /** A flag, an annotation, a property or a Maven goal. */
    private static final Pattern NAME = Pattern.compile(
            "(?<=[ `])(--[a-z][a-z-]+|@[A-Z]\\w+|gatun:[a-z-]+)|(?<=[ \"]|-D)(gatun|javacpp)(\\.[a-z]\\w+)+(?=[ =,:])");

    /** These belong to git, the JVM, micromamba and Xcode. */
    private static final Set<String> OF_OTHER_TOOLS =
            Set.of("--ours", "--theirs", "--add-opens", "--install", "--channel");

    @Test
    void whatAMessageNamesIsInTheReference() throws IOException {
        Set<String> documented = Pattern.compile("[@\\w:.-]*\\w")
                .matcher(new ReferencePage(Repository.ROOT).text())
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());

        assertThat(namesInMessages())
                .contains("--instantiate", "@Stubbable", "gatun.update", "gatun:update")
                .filteredOn(name -> !documented.contains(name))
                .isSubsetOf(OF_OTHER_TOOLS);
    }

    /** A string with several words counts as a message. */
    private static List<String> namesInMessages() throws IOException {
        List<String> names = new ArrayList<>();
        for (String module : MODULES) {
            try (Stream<Path> files = Files.walk(Repository.ROOT.resolve(module).resolve("src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    LITERAL.matcher(Files.readString(file).replaceAll("\"\\s+\\+ \"", ""))
                            .results()
                            .map(MatchResult::group)
                            .filter(literal -> literal.split(" ", -1).length > 2)
                            .flatMap(message -> NAME.matcher(message).results())
                            .forEach(name -> names.add(name.group()));
                }
            }
        }
        return names;
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aStaticLibraryThatIsNotPositionIndependentIsToBeCompiledAgain(@TempDir Path folder) throws IOException {
        Path header = Files.writeString(folder.resolve("counter.h"), "int next_count(void);");
        Path source =
                Files.writeString(folder.resolve("counter.c"), "int count; int next_count(void) { return ++count; }");
        List<Object> bind = List.of(
                "bind",
                header,
                "-L",
                folder,
                "-l",
                "counter",
                "--package",
                "demo",
                "--name",
                "demo",
                "--out",
                folder.resolve("out"));

        archive(source, "-fno-pic");
        Run refused = WarmGatun.run(bind);

        assertThat(refused.exitCode()).isOne();
        assertThat(refused.stderr())
                .contains("libcounter.a", "again with -fPIC", "CMAKE_POSITION_INDEPENDENT_CODE")
                .doesNotContain("each -l");

        archive(source, "-fPIC");
        Run bound = WarmGatun.run(bind);

        assertThat(bound.exitCode()).as(bound.stderr()).isZero();
        assertThat(folder.resolve("out/demo.unbound.txt")).content().doesNotContain("next_count");
    }

    private static void archive(Path source, String flag) {
        Path object = source.resolveSibling("counter.o");
        Run.of(List.of(Require.program("gcc"), flag, "-c", source, "-o", object), Map.of())
                .output();
        Run.of(List.of(Require.program("ar"), "rcs", source.resolveSibling("libcounter.a"), object), Map.of())
                .output();
    }
}

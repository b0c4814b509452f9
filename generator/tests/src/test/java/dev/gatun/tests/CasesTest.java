package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Binds each folder of {@code cases}, runs its program, and compares what that prints. Adding a test is adding a folder
 * with {@code demo.hpp} or {@code demo.h}, {@code Check.java} and {@code expected.txt}. It may also hold
 * {@code demo.cpp} or {@code demo.c} to compile, {@code args} with more flags, and {@code oracle.cpp}, the C++ program
 * that printed the expected text.
 *
 * <p>{@code -Dcases='core-*,objects-callbacks'} selects folders by name. A failed case's output folder is kept.
 */
@Execution(ExecutionMode.CONCURRENT)
class CasesTest {
    private static final Path CASES = Path.of("cases").toAbsolutePath();

    static List<String> cases() throws IOException {
        PathMatcher selected = CASES.getFileSystem().getPathMatcher("glob:{" + System.getProperty("cases", "*") + "}");
        try (Stream<Path> folders = Files.list(CASES)) {
            return folders.filter(Files::isDirectory)
                    .map(Path::getFileName)
                    .filter(selected::matches)
                    .map(Path::toString)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void printsWhatCppPrints(String name, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out) throws IOException {
        Path folder = CASES.resolve(name);
        List<Object> arguments = new ArrayList<>(List.of("bind", "--package", "demo", "--name", "demo"));
        arguments.addAll(existing(folder, "demo.hpp", "demo.h"));
        existing(folder, "demo.cpp", "demo.c").forEach(source -> arguments.addAll(List.of("--source", source)));
        for (Path flags : existing(folder, "args")) {
            Stream.of(Files.readString(flags).split("\\s+", -1))
                    .filter(word -> !word.isEmpty())
                    .forEach(arguments::add);
        }
        arguments.addAll(List.of("--out", out, "--run", folder.resolve("Check.java")));

        Run run = Gatun.run(arguments, Map.of());

        String description = "%s, bound in %s, printed:%n%s%s".formatted(name, out, run.stdout(), run.stderr());
        assertThat(run.exitCode()).as("the exit status; %s", description).isZero();
        assertThat(run.stdout())
                .as("%s, bound in %s", name, out)
                .isEqualToNormalizingNewlines(Files.readString(folder.resolve("expected.txt")));
    }

    private static List<Path> existing(Path folder, String... names) {
        return Stream.of(names).map(folder::resolve).filter(Files::exists).toList();
    }
}

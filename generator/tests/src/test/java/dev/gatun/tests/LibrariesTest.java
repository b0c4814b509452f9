package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Binds headers that others wrote, and does a real job with each. A folder of {@code libraries} has {@code args}, which
 * begins with the header and may name environment variables, {@code Check.java} and {@code expected.txt}.
 */
@Execution(ExecutionMode.CONCURRENT)
class LibrariesTest {
    static final Path LIBRARIES = Path.of("libraries").toAbsolutePath();

    static List<String> libraries() throws IOException {
        return Case.names(LIBRARIES);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("libraries")
    void doesARealJob(String name, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out) throws IOException {
        bindAndRun(LIBRARIES.resolve(name), name, out);
    }

    /** It takes minutes, so only {@code .ci/full} runs it. */
    @Test
    @Tag("large")
    void bindsOpenCvWithNoPreset(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out) throws IOException {
        Require.folder(Path.of("/usr/include/opencv4"));
        bindAndRun(Path.of("large", "opencv").toAbsolutePath(), "opencv", out);
    }

    private static void bindAndRun(Path folder, String name, Path out) throws IOException {
        BoundProgram program = bind(folder, name, out);
        assertThat(program.run(List.of(), Map.of()).output())
                .isEqualToNormalizingNewlines(program.source().expected());
    }

    static BoundProgram bind(Path folder, String name, Path out) throws IOException {
        List<String> flags = Stream.of(
                        Files.readString(folder.resolve("args")).strip().split("\\s+", -1))
                .map(word -> word.startsWith("$") ? Require.variable(word.substring(1)) : word)
                .toList();
        if (!flags.contains("-I")) {
            Require.systemHeader(flags.getFirst());
        } else {
            Require.folder(Path.of(flags.get(flags.indexOf("-I") + 1)));
        }
        List<Object> arguments = new ArrayList<>(List.of("bind", "--package", name, "--name", name, "--out", out));
        arguments.addAll(flags);
        WarmGatun.run(arguments).output();

        return new BoundProgram(new Case(folder.toString()), out);
    }
}

package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the lifetime cases and the real libraries' programs {@linkplain BoundProgram#runHarshly harshly}. */
@Tag("platforms")
@Tag("full")
@Execution(ExecutionMode.CONCURRENT)
class HarshRunsTest {
    static Stream<String> safeCases() throws IOException {
        return Case.names().stream().filter(name -> name.startsWith("safe-"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("safeCases")
    void aCaseIsStillRight(String name, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out) throws IOException {
        isStillRight(BoundProgram.bind(new Case(name), out, Map.of()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.gatun.tests.LibrariesTest#libraries")
    void aRealLibraryIsStillRight(String name, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out) throws IOException {
        isStillRight(LibrariesTest.bind(LibrariesTest.LIBRARIES.resolve(name), name, out));
    }

    private static void isStillRight(BoundProgram program) throws IOException {
        assertThat(program.runHarshly().output())
                .isEqualToNormalizingNewlines(program.source().expected());
    }
}

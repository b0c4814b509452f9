package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The {@code safe-} cases that take more than running one program once. */
class DrivenCasesTest {
    @TempDir
    Path out;

    Map<String, String> building() {
        return Map.of();
    }

    Map<String, String> running() {
        return Map.of();
    }

    private BoundProgram bind(String name) throws IOException {
        return BoundProgram.bind(BoundProgram.resource(name), out, building());
    }

    @Test
    void callbacksAtExitNeitherAbortNorHang() throws IOException {
        BoundProgram program = bind("safe-callbacks-at-exit");
        String classPath = program.compile();

        assertThat(Stream.of("log", "ticker")
                        .map(mode -> mode + " exit "
                                + FaultsTest.java(running(), classPath, List.of(), mode)
                                        .exitCode() + "\n")
                        .collect(Collectors.joining()))
                .isEqualToNormalizingNewlines(program.source().expected());
    }

    @Test
    void twoLoadersCallTheirOwnLambdas() throws IOException {
        BoundProgram program = bind("safe-two-class-loaders");
        program.compile();

        assertThat(FaultsTest.java(running(), out.resolve("check").toString(), List.of(), out)
                        .output())
                .isEqualToNormalizingNewlines(program.source().expected());
    }

    @Test
    void aTruncatedLibraryIsExtractedAgain() throws IOException {
        BoundProgram program = bind("safe-truncated-cache");
        String classPath = program.compile();
        List<String> cache = List.of("-Dorg.bytedeco.javacpp.cachedir=" + out.resolve("cache"));

        String first = FaultsTest.java(running(), classPath, cache).output();
        try (Stream<Path> files = Files.walk(out.resolve("cache/gatun"))) {
            Path library = files.filter(Files::isRegularFile).findFirst().orElseThrow();
            try (FileChannel channel = FileChannel.open(library, StandardOpenOption.WRITE)) {
                channel.truncate(4096);
            }
        }
        assertThat(first + FaultsTest.java(running(), classPath, cache).output())
                .isEqualToNormalizingNewlines(program.source().expected());
    }

    @Test
    void aThreadThatHoldsADestructorsLockMayAskForACollection() throws IOException {
        BoundProgram program = bind("safe-sampler-deadlock");

        Run run = program.run(List.of("-Xmx1g", "-Xmn512m"), running());

        assertThat(run.stdout() + "exit " + run.exitCode() + "\n")
                .isEqualToNormalizingNewlines(program.source().expected());
    }
}

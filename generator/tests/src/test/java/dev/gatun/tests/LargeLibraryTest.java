package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only large libraries need: shards, placeholders, and the preset's words for their habits. */
class LargeLibraryTest {
    private static final Path PROJECT = Path.of("projects/large").toAbsolutePath();
    private static final Path PRESET = PROJECT.resolve("LargePreset.java");

    @Test
    void bindsAndReadsTheSameAgainWithItsApiFileAsPrecedent(@TempDir Path out) throws IOException {
        Run first = Gatun.run("bind", "--preset", PRESET, "--out", out, "--run", PROJECT.resolve("CheckLarge.java"));

        assertThat(first.output()).isEqualToNormalizingNewlines(Files.readString(PROJECT.resolve("expected.txt")));
        assertThat(first.stderr()).containsPattern("Java can call 12\\d\\d of the headers' 12\\d\\d public functions");
        String api = Files.readString(out.resolve("large.api"));
        String unbound = Files.readString(out.resolve("large.unbound.txt"));
        assertThat(api).doesNotContain("Unreached", "#helper(", "#secret(", "#twice(IntVector)", "#equals(");
        assertThat(unbound)
                .containsOnlyOnce("core::detail: skipped on request: an internal namespace")
                .contains("core::twice<>: skipped on request", "it is an operator of a smart pointer");

        Gatun.run("bind", "--preset", PRESET, "--out", out).output();

        assertThat(out.resolve("large.api")).hasContent(api);
        assertThat(out.resolve("large.unbound.txt")).hasContent(unbound);
    }

    @Test
    void aSecondRunCompilesOnlyTheShardsThatChanged(@TempDir Path folder) throws IOException {
        Path header = Files.writeString(
                folder.resolve("demo.hpp"),
                IntStream.range(0, 3_500)
                        .mapToObj("inline int get%1$d() { return %1$d; }\n"::formatted)
                        .collect(Collectors.joining()));
        Path out = folder.resolve("out");
        List<Object> bind = List.of("bind", header, "--package", "demo", "--name", "demo", "--out", out);
        Map<String, String> quickly = Map.of("CXXFLAGS", "-O0");
        Gatun.run(bind, quickly).output();
        Set<String> before = shardsAndTheirTimes(out);

        Gatun.run(Stream.concat(bind.stream(), Stream.of("--skip", "get999")).toList(), quickly)
                .output();
        assertThat(before).hasSizeGreaterThan(2);
        assertThat(shardsAndTheirTimes(out))
                .filteredOn(shard -> !before.contains(shard))
                .hasSize(1);
    }

    private static Set<String> shardsAndTheirTimes(Path out) throws IOException {
        try (Stream<Path> files = Files.walk(out)) {
            return files.filter(file -> file.getFileName().toString().matches("shim_.*\\.obj"))
                    .map(file -> file + " " + file.toFile().lastModified())
                    .collect(Collectors.toSet());
        }
    }

    /** The header is too large for one unit to be tried first. */
    @Test
    void shardsThatWouldEachDefineAVariableGiveWayToOneUnit(@TempDir Path folder) throws IOException {
        Path header = Files.writeString(
                folder.resolve("demo.hpp"),
                IntStream.rangeClosed(0, 10_000)
                        .mapToObj("inline int add%1$d() { return total += %1$d; }\n"::formatted)
                        .collect(Collectors.joining("", "int total = 0;\n", "")));
        Path program = Files.writeString(folder.resolve("Main.java"), """
                public class Main {
                    public static void main(String[] args) {
                        demo.global.demo.add1();
                        System.out.println(demo.global.demo.add10000());
                    }
                }
                """);
        Path out = folder.resolve("out");

        Run run = Gatun.run(
                List.of("bind", header, "--package", "demo", "--name", "demo", "--out", out, "--run", program),
                Map.of("CXXFLAGS", "-O0"));

        assertThat(run.output()).isEqualToIgnoringNewLines("10001");
    }
}

package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.emit.ShimEmitter;
import dev.gatun.emit.ShimOptions;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.model.Shortcuts;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The {@code #line} ids by which a compiler's errors are traced to thunks. */
class LineIdsTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "MSVC has no macro for optimisation")
    void whatOnlyTheTargetsCompilerRejectsThrowsAndTheRestWorks() throws IOException {
        // Only the build defines __OPTIMIZE__, so it sees other code than the reading did.
        Path header = Files.writeString(folder.resolve("demo.hpp"), """
                template <class T> struct Box {
                #ifdef __OPTIMIZE__
                  int bad() { return T().absent; }
                #else
                  int bad() { return 0; }
                #endif
                  int good() { return 7; }
                };
                inline Box<int> box() { return {}; }
                struct Point {
                  int x = 3;
                #ifndef __OPTIMIZE__
                  int y = 4;
                #endif
                };
                """);
        Path program = Files.writeString(folder.resolve("Main.java"), """
                public class Main {
                    public static void main(String[] args) {
                        System.out.println(demo.global.demo.box().good() + " " + new demo.Point().x());
                        for (Runnable call : new Runnable[] {demo.global.demo.box()::bad, new demo.Point()::y}) {
                            try {
                                call.run();
                            } catch (dev.gatun.runtime.NativeUnavailableException e) {
                                System.out.println("unavailable");
                            }
                        }
                    }
                }
                """);
        Path out = folder.resolve("out");

        Run run = Gatun.run(
                List.of("bind", header, "--package", "demo", "--name", "demo", "--out", out, "--run", program),
                Map.of());

        assertThat(run.output()).isEqualToNormalizingNewlines("7 3\nunavailable\nunavailable\n");
        assertThat(Files.readAllLines(out.resolve("demo.unbound.txt")))
                .hasSize(2)
                .allMatch(line -> line.matches(".*(bad\\(\\)|Point::y): does not compile.*"));
    }

    @Test
    void aNewFunctionChangesOnlyItsOwnShard() throws IOException {
        Path header = Files.writeString(
                folder.resolve("demo.hpp"),
                IntStream.range(0, 3_000)
                        .mapToObj("int f%d();\n"::formatted)
                        .collect(Collectors.joining("", "#ifdef NEXT\nint added();\n#endif\n", "")));
        Map<String, List<String>> before = units(header, List.of());
        Map<String, List<String>> after = units(header, List.of("NEXT"));

        assertThat(after.keySet())
                .filteredOn(name -> name.startsWith("shim_"))
                .hasSizeGreaterThan(2)
                .filteredOn(name -> !Objects.equals(after.get(name), before.get(name)))
                .hasSize(1);
    }

    private Map<String, List<String>> units(Path header, List<String> defines) {
        Api api = JavaSide.read(header, defines, List.of(), null, folder).api();
        return ShimEmitter.emit(
                        PlatformMerger.merge(api),
                        Shortcuts.NONE,
                        Platform.host().classifier(),
                        "",
                        ShimOptions.WHOLE)
                .units();
    }
}

package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The generator itself on Windows, as far as wine shows it. It needs the LLVM for Windows, a download of 900 MB. */
@Tag("platforms")
@Tag("emulation")
@Tag("full")
class WindowsHostTest {
    @TempDir
    Path folder;

    @Test
    void theReadmesExampleIsBoundAndRuns() {
        Path example = Repository.ROOT.resolve("examples/arrayref");

        Run run = bind(onZ(example.resolve("shape.hpp")), "--run", onZ(example.resolve("Main.java")));

        assertThat(run.output()).isEqualTo("""
                elements: 24
                strides: [12, 4, 1]
                std::invalid_argument: a dimension is negative
                """);
    }

    @Test
    void aDefineKeepsItsQuotes() throws IOException {
        Path preset = Files.writeString(folder.resolve("shape.java"), """
                package shape.presets;
                import org.bytedeco.javacpp.annotation.*;
                @Properties(target = "shape", global = "shape.global.shape",
                        value = @Platform(include = "name.hpp", define = "NAME \\"a <b> & c\\""))
                public class shape {}
                """);
        Files.writeString(folder.resolve("name.hpp"), "inline const char* name() { return NAME; }");
        Path program = Files.writeString(folder.resolve("Main.java"), """
                import static shape.global.shape.name;
                class Main { public static void main(String[] a) { System.out.print(name()); } }
                """);

        Run run = gatun(List.of("--preset", onZ(preset), "-I", onZ(folder), "--run", onZ(program)));

        assertThat(run.output()).isEqualTo("a <b> & c");
    }

    private Run bind(String... arguments) {
        List<String> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--package", "shape", "--name", "shape"));
        return gatun(all);
    }

    private Run gatun(List<String> arguments) {
        Require.program("wine");
        List<Object> command =
                new ArrayList<>(List.of(Repository.ROOT.resolve(".ci/jvm/windows-x86_64/bin/gatun"), "bind"));
        command.addAll(arguments);
        command.addAll(List.of("--out", onZ(folder.resolve("out"))));
        return Run.of(command, Map.of());
    }

    private static String onZ(Path path) {
        return "Z:" + path.toString().replace('/', '\\');
    }
}

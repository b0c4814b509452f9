package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.emit.Shim;
import dev.gatun.emit.ShimEmitter;
import dev.gatun.emit.ShimOptions;
import dev.gatun.map.Binding;
import dev.gatun.map.PlatformMerger;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shows in a review how generated text changes. {@code -Dgolden.update} rewrites the expected files. */
class GoldenTest {
    private static final Path GOLDEN = Path.of("golden");
    private static final String HOST = Platform.host().classifier();

    @TempDir
    static Path out;

    @BeforeAll
    static void bind() {
        WarmGatun.run(List.of("bind", GOLDEN.resolve("demo.hpp"), "--package", "demo", "--name", "demo", "--out", out))
                .output();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "src/demo/Gate.java",
                "src/demo/Side.java",
                "src/demo/Watcher.java",
                "src/demo/global/demo.java",
                "demo.api"
            })
    void generatesTheExpectedText(String file) throws IOException {
        assertGolden(
                out.resolve(file).getFileName().toString(),
                Files.readString(out.resolve(file)).replace(HOST, "HOST"));
    }

    @Test
    void generatesTheExpectedShim(@TempDir Path work) throws IOException {
        Binding binding = JavaSide.read(GOLDEN.resolve("demo.hpp"), List.of(), List.of(), null, work);
        Shim shim = ShimEmitter.emit(
                PlatformMerger.merge(binding.api()),
                binding.shortcuts(),
                HOST,
                "#include \"demo.hpp\"",
                ShimOptions.WHOLE);

        assertThat(shim.units()).containsOnlyKeys("shim0.cpp", Shim.SUPPORT);
        assertGolden("shim.cpp", String.join("\n", shim.units().get("shim0.cpp")) + "\n");
    }

    private static void assertGolden(String name, String text) throws IOException {
        Path expected = GOLDEN.resolve(name + ".txt");
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(expected, text);
        }
        assertThat(expected).hasContent(text);
    }

    @Test
    void generatesJavaWithNoWarningAndValidJavadoc(@TempDir Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-Xlint:all,-path,-options,-classfile", "-Xdoclint:all,-missing", "-Werror", "-proc:none"));
        arguments.addAll(
                List.of("-encoding", "UTF-8", "-d", classes.toString(), "-cp", System.getProperty("java.class.path")));
        try (Stream<Path> files = Files.walk(out.resolve("src"))) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }
}

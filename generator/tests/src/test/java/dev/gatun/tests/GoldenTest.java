package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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

    @TempDir
    static Path out;

    @BeforeAll
    static void bind() {
        WarmGatun.run(List.of("bind", GOLDEN.resolve("demo.hpp"), "--package", "demo", "--name", "demo", "--out", out))
                .output();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"src/demo/Gate.java", "src/demo/Side.java", "src/demo/Watcher.java", "src/demo/global/demo.java"
            })
    void generatesTheExpectedText(String file) throws IOException {
        Path expected = GOLDEN.resolve(out.resolve(file).getFileName() + ".txt");
        if (Boolean.getBoolean("golden.update")) {
            Files.copy(out.resolve(file), expected, StandardCopyOption.REPLACE_EXISTING);
        }
        assertThat(out.resolve(file)).hasSameTextualContentAs(expected);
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

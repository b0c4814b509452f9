package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An extension that Gatun knows nothing about selects a preset's values, and gives a classifier that loads. */
class ExtensionTest {
    @TempDir
    Path folder;

    private Run bind(String extension) {
        return Gatun.run(
                "bind",
                "--preset",
                folder.resolve("codec.java"),
                "--platform",
                Platform.host().classifier() + extension,
                "--out",
                folder.resolve("out" + extension),
                "--run",
                folder.resolve("Main.java"));
    }

    @Test
    void aPresetHasABuildForEachExtensionThatItNames() throws IOException {
        Files.writeString(folder.resolve("codec.hpp"), """
                #ifdef WITH_GPL
                inline int encoders() { return 9; }
                #else
                inline int encoders() { return 2; }
                #endif
                """);
        Files.writeString(folder.resolve("codec.java"), """
                import org.bytedeco.javacpp.annotation.*;

                @Properties(target = "org.codec", global = "org.codec.global.codec", value = {
                    @Platform(include = "codec.hpp"), @Platform(extension = "-gpl", define = "WITH_GPL")})
                public class codec {}
                """);
        Files.writeString(folder.resolve("Main.java"), """
                public class Main {
                    public static void main(String[] args) {
                        System.out.print(org.codec.global.codec.encoders());
                    }
                }
                """);

        assertThat(bind("-gpl").output()).isEqualTo("9");
        assertThat(folder.resolve("out-gpl/codec-" + Platform.host().classifier() + "-gpl.jar"))
                .exists();

        Run misspelt = bind("-glp");

        assertThat(misspelt.output()).isEqualTo("2");
        assertThat(misspelt.stderr()).contains("warning: the preset codec has no @Platform(extension = \"-glp\")");
    }
}

package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.build.Runner;
import dev.gatun.build.RuntimeJars;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunnerTest {
    @TempDir
    Path folder;

    private int run(String source) throws IOException {
        return Runner.run(Files.writeString(folder.resolve("Main.java"), source), folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"linux-x86_64", "linux-arm64", "macosx-arm64", "windows-x86_64", "linux-x86_64-cuda"})
    void everyTargetHasItsRuntimeJars(Platform platform) {
        assertThat(RuntimeJars.locate(platform))
                .extracting(jar -> jar.getFileName().toString().replaceAll("-\\d[\\d.]*\\d(-SNAPSHOT)?", ""))
                .containsExactly(
                        "gatun-runtime.jar",
                        "javacpp.jar",
                        "javacpp-" + platform.base().classifier() + ".jar");
    }

    @Test
    void aProgramInAPackageUsesTheFoldersJarsAndGivesItsStatus() throws IOException {
        for (Path jar : RuntimeJars.locate(Platform.host())) {
            Files.copy(jar, folder.resolve(jar.getFileName()));
        }

        assertThat(run("""
                package org.example;
                import org.bytedeco.javacpp.IntPointer;
                class First {}
                public class Main {
                    public static void main(String[] arguments) {
                        boolean ready = Main.class.getModule().isNativeAccessEnabled()
                                && System.out.charset().name().equals("UTF-8");
                        System.exit(ready ? new IntPointer(3, 4).get(1) : 99);
                    }
                }
                """)).isEqualTo(4);
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void aCompactSourceFileMayUseItsNeighbour() throws IOException {
        Files.writeString(folder.resolve("Helper.java"), "class Helper { static int five() { return 5; } }");

        assertThat(run("void main() { System.exit(Helper.five()); }")).isEqualTo(5);
    }

    @Test
    void aProgramThatDoesNotCompileIsTheInputsFault() {
        assertThatThrownBy(() -> run("class Main {\n Absent a; }"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Main.java:2", "Absent");
    }
}

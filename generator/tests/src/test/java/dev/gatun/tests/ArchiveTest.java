package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive that {@code mvn package} leaves, unpacked far from the checkout and used through {@code bin/gatun}. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveTest {
    private static Path home;

    @TempDir
    Path temp;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        Path target = Path.of(System.getProperty("tool.jar")).getParent().getParent();
        try (DirectoryStream<Path> archives = Files.newDirectoryStream(target, "gatun-*.zip")) {
            Run.of(
                            List.of(
                                    Require.program("unzip"),
                                    "-q",
                                    archives.iterator().next(),
                                    "-d",
                                    folder.resolve("my tools")),
                            Map.of())
                    .output();
        }
        try (DirectoryStream<Path> unpacked = Files.newDirectoryStream(folder.resolve("my tools"))) {
            home = unpacked.iterator().next();
        }
    }

    /** The shell makes the names, since this JVM's own locale may have no way to say them. */
    @Test
    void bindsAndRunsInAFolderWithAnyNameUnderAnyLocale() {
        String script = """
                set -e
                folder=$(printf '%s/a\\303\\261o $HOME; `id` (2)' "$2")
                cp -R "$1/examples/arrayref" "$folder"
                cd "$folder"
                "$1/bin/gatun" bind "$folder/shape.hpp" --package shape --name shape --out "$folder/out" --run Main.java
                """;
        assertThat(Run.of(List.of("sh", "-c", script, "sh", home, temp), environment())
                        .output())
                .startsWith("elements: 24\n");
    }

    @Test
    void stillBindsAfterItWasUsedAndMoved() throws IOException {
        bind("inline int one() { return 1; }").output();
        home = Files.move(home, home.resolveSibling("moved"));

        bind("inline int two() { return 2; }").output();

        assertThat(temp.resolve("out/demo.api")).content().contains("two()");
    }

    @Test
    void aCrashInClangIsExplainedAndLeavesEarlierOutputWhole() throws IOException {
        bind("inline int one() { return 1; }").output();
        byte[] before = Files.readAllBytes(temp.resolve("out/demo.jar"));

        Run crashed = bind("#pragma clang __debug crash\n");
        assertThat(crashed.exitCode()).isOne();
        assertThat(crashed.stderr()).contains("crashed", "inside clang", "Bind fewer headers");
        assertThat((crashed.stdout() + crashed.stderr()).lines()).hasSizeLessThan(6);
        assertThat(temp.resolve("out/demo.jar")).hasBinaryContent(before);
    }

    @Test
    void aCrashOfTheProgramIsNotBlamedOnClang() throws IOException {
        Path program = Files.writeString(
                temp.resolve("Main.java"),
                "class Main { public static void main(String[] a) { Runtime.getRuntime().halt(134); } }");
        assertThat(bind("", "--run", program).stderr())
                .contains("Main crashed or was killed")
                .doesNotContain("clang");
    }

    private Run bind(String header, Object... flags) throws IOException {
        Path file =
                Files.writeString(Files.createDirectories(temp.resolve("own")).resolve("demo.hpp"), header);
        List<Object> command = new ArrayList<>(List.of(home.resolve("bin/gatun"), "bind", file));
        command.addAll(List.of("--package", "demo", "--name", "demo", "--out", temp.resolve("out")));
        command.addAll(List.of(flags));
        return Run.of(command, environment());
    }

    private static Map<String, String> environment() {
        return Map.of("LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home"));
    }
}

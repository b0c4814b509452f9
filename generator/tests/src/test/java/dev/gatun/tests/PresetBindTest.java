package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code gatun bind --preset}. */
class PresetBindTest {
    private static final Path PROJECT = Path.of("projects/preset").toAbsolutePath();

    @TempDir
    Path temp;

    @Test
    void everyOptionTakesEffectAndAnHeirReusesTheClasses() throws IOException {
        Path base = temp.resolve("base");
        Run first = Gatun.run(
                "bind",
                "--preset",
                PROJECT.resolve("BasePreset.java"),
                "--out",
                base,
                "--run",
                PROJECT.resolve("CheckBase.java"));

        assertThat(first.output()).isEqualToNormalizingNewlines(Files.readString(PROJECT.resolve("expected.txt")));
        assertThat(first.stderr().lines())
                .filteredOn(line -> line.startsWith("warning: "))
                .containsExactly(
                        "warning: base::no_such_thing matches nothing in the headers, so its skip entry has no effect",
                        "warning: base::set_label has no parameter named txet, so that entry has no effect");
        assertThat(first.stderr()).containsOnlyOnce("options that have no effect");

        Path heir = temp.resolve("heir");
        Run second = Gatun.run(
                "bind",
                "--preset",
                PROJECT.resolve("heir/HeirPreset.java"),
                "--inherit",
                base,
                "--out",
                heir,
                "--run",
                PROJECT.resolve("heir/CheckHeir.java"));

        assertThat(second.output()).isEqualTo("2 100\n");
        assertThat(second.stderr()).doesNotContain("warning", "no effect");
        assertThat(heir.resolve("src/heir/Node.java")).doesNotExist();
    }

    @Test
    void keepsHoldsOnlyTheParametersThatItNames() {
        Path project = PROJECT.resolveSibling("keeps");
        Run run = Gatun.run(
                "bind",
                "--preset",
                project.resolve("KeepsPreset.java"),
                "--out",
                temp,
                "--run",
                project.resolve("Check.java"));

        assertThat(run.output()).isEqualToNormalizingNewlines("1 alive: 1 first, wrote 2\n");
    }

    @Test
    void aRefusedOptionLeavesNoOutput() throws IOException {
        Path preset = Files.writeString(temp.resolve("Old.java"), """
                import org.bytedeco.javacpp.annotation.*;
                import org.bytedeco.javacpp.tools.*;

                @Properties(target = "old.Old", value = @Platform(include = "old.h"))
                public class Old implements InfoMapper {
                    public void map(InfoMap map) { map.put(new Info("f").javaText("void f() {}")); }
                }
                """);

        Run run = Gatun.run("bind", "--preset", preset, "--out", temp.resolve("out"));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.stderr()).contains("Info(f).javaText: generated Java is not patched");
        assertThat(temp.resolve("out")).doesNotExist();
    }
}

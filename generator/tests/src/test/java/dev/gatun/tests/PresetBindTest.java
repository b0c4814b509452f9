package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

        assertThat(second.output()).isEqualTo("2 100\n23 20\n7 107\n");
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
    void aPresetThatWasWrittenForJavaCppBindsAndSaysWhatIsLost() throws IOException {
        Files.writeString(temp.resolve("old.h"), """
                typedef struct { int x; } point;
                static inline int twice(int n) { return 2 * n; }
                """);
        Path preset = Files.writeString(temp.resolve("Old.java"), """
                package old.presets;

                import old.Point;
                import org.bytedeco.javacpp.*;
                import org.bytedeco.javacpp.annotation.*;
                import org.bytedeco.javacpp.tools.*;

                @Properties(target = "old", global = "old.global.lib", value = @Platform(include = "old.h"))
                public class Old implements InfoMapper, LoadEnabled {
                    public void init(ClassProperties properties) {}
                    public void map(InfoMap map) {
                        map.put(new Info("point").pointerTypes("Point")).put(new Info("twice").javaText("int x;"));
                    }
                    public static Point origin() { return new Point().x(7); }
                    public static Point many() { return new Point(10L); }
                    public static native int length(Point point);
                    public static native @Name("twice") long doubled(@Cast("int") long n);
                    public static native @MemberGetter int UNDECLARED();
                    public static native @MemberGetter @Platform("android") int ELSEWHERE();
                }
                """);
        Path program = Files.writeString(temp.resolve("Main.java"), """
                public class Main {
                    public static void main(String[] args) {
                        System.out.print(old.global.lib.doubled(old.presets.Old.origin().x()));
                    }
                }
                """);

        Run run = Gatun.run("bind", "--preset", preset, "--out", temp.resolve("out"), "--run", program);

        assertThat(run.output()).isEqualTo("14");
        assertThat(run.stderr()).contains("The jar lacks some members of Old.java", "new Point(10L)");
        assertThat(temp.resolve("out/lib.unbound.txt"))
                .content()
                .contains("Info(twice).javaText", "LoadEnabled", "the native method length", "UNDECLARED")
                .doesNotContain("ELSEWHERE");
    }

    @Test
    void aRefusedOptionLeavesNoOutput() throws IOException {
        Path preset = Files.writeString(temp.resolve("Old.java"), """
                import org.bytedeco.javacpp.annotation.*;
                import org.bytedeco.javacpp.tools.*;

                @Properties(target = "old.Old", value = @Platform(include = "old.h"))
                public class Old implements InfoMapper {
                    public void map(InfoMap map) { map.put(new Info("f").javaNames("not valid")); }
                }
                """);

        Run run = Gatun.run("bind", "--preset", preset, "--out", temp.resolve("out"));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.stderr()).contains("Info(f).javaNames: 'not valid' is not a Java identifier");
        assertThat(temp.resolve("out")).doesNotExist();
    }

    @Test
    void aMixinMayUseTheSourcesBesideIt(@TempDir Path sources) throws IOException {
        Files.writeString(sources.resolve("demo.hpp"), "struct Box {}; struct Unwanted {};");
        Files.writeString(
                sources.resolve("Extra.java"),
                "package demo; public interface Extra { default int size() { return Sizes.USUAL; } }");
        Files.writeString(sources.resolve("Sizes.java"), "package demo; class Sizes { static final int USUAL = 3; }");
        Path preset = Files.writeString(sources.resolve("demo.java"), """
                package demo.presets;
                import dev.gatun.runtime.annotation.*;
                import org.bytedeco.javacpp.annotation.*;
                @Properties(target = "demo", global = "demo.global.demo", value = @Platform(include = "demo.hpp"))
                @Mixin(into = "Box", value = "demo.Extra")
                @Only("Box")
                public class demo {}
                """);

        WarmGatun.run(List.of("bind", "--preset", preset, "--out", sources.resolve("out")))
                .output();

        assertThat(sources.resolve("out/src/demo/Sizes.java")).exists();
        assertThat(sources.resolve("out/demo.api")).content().contains("Box").doesNotContain("Unwanted");
    }
}

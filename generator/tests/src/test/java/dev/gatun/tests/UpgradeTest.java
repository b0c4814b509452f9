package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.diff.ApiDiff;
import dev.gatun.diff.Change;
import dev.gatun.format.ApiFile;
import dev.gatun.model.Api;
import dev.gatun.request.Directive;
import dev.gatun.toolchain.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** What stays as it was when headers are bound again. A header of {@code upgrades} is its next release under NEXT. */
@Execution(ExecutionMode.CONCURRENT)
class UpgradeTest {
    private static final Case ADDITIONS =
            new Case(Path.of("upgrades/additions").toAbsolutePath().toString());

    @TempDir
    Path folder;

    @Test
    void aProgramCompiledAgainstTheOldJarRunsAgainstTheNew() throws IOException {
        BoundProgram program = BoundProgram.bind(ADDITIONS, folder, Map.of());
        assertThat(program.run(List.of(), Map.of()).output()).isEqualTo(ADDITIONS.expected());

        Run next = WarmGatun.run(ADDITIONS.bindArguments("--out", folder, "-D", "NEXT"));

        assertThat(next.output()).isEmpty();
        assertThat(next.stderr())
                .contains("0 breaking changes", "class _Point", "_area(int)", "_kLimit", "create_int(int)")
                .contains("set_int(int)", "cap_int(int)", "name_bytes_2()", "not_operator()", "String id()");
        String classPath = folder.resolve("check") + File.pathSeparator + folder + File.separator + "*";
        List<Object> compiledBefore =
                List.of(Gatun.JAVA, "--enable-native-access=ALL-UNNAMED", "-cp", classPath, "Check");
        assertThat(Run.of(compiledBefore, Map.of()).output()).isEqualTo(ADDITIONS.expected());
    }

    @Test
    void aNewConversionDisplacesNoOverload() throws IOException {
        Path header = Files.writeString(folder.resolve("demo.hpp"), """
                enum class Kind { Whole };
                enum class Place { Here };
                struct Options {
                #ifdef NEXT
                    Options(Place) {}
                #endif
                    Options(Kind) {}
                };
                struct Device { Device(Place) {} };
                inline void make(Options, Device) {}
                """);
        Api first = JavaSide.read(header, List.of(), List.of(), null, folder).api();
        Api next =
                JavaSide.read(header, List.of("NEXT"), List.of(), first, folder).api();

        assertThat(ApiDiff.of(first, next).changes()).isNotEmpty().noneMatch(Change::breaking);
        assertThat(JavaSide.read(header, List.of("NEXT"), List.of(), next, folder)
                        .api())
                .isEqualTo(next);
    }

    @Test
    void aCallbackKeepsItsNameWhenItsParameterIsRenamedAndItsLossIsReported() throws IOException {
        Api first = readAgain("inline int retry(int (*attempt)(int)) { return attempt(1); }", null);
        Api renamed = readAgain("inline int retry(int (*trial)(int)) { return trial(1); }", first);
        Api unpinned = readAgain("inline int retry(int (*trial)(int)) { return trial(1); }", null);

        assertThat(PublicMembers.of(renamed))
                .contains("demo.RetryAttemptCallback")
                .isEqualTo(PublicMembers.of(first));
        assertThat(ApiDiff.of(first, renamed).changes()).isEmpty();
        assertThat(ApiDiff.of(first, unpinned).changes())
                .anyMatch(change -> change.breaking() && change.owner().equals("RetryAttemptCallback"));
    }

    private Api readAgain(String header, @Nullable Api earlier) throws IOException {
        return JavaSide.read(
                        Files.writeString(folder.resolve("demo.hpp"), header), List.of(), List.of(), earlier, folder)
                .api();
    }

    @Test
    void aTypeWithNoNameLeavesNoPathInTheFile() throws IOException {
        Path header = Files.writeString(folder.resolve("demo.hpp"), "struct Grid { struct { int x; }* offsets; };");

        assertThat(ApiFile.write(JavaSide.read(header, List.of(), List.of(), null, folder)
                        .api()))
                .contains("offsets()")
                .doesNotContain("demo.hpp");
    }

    @Test
    void aSecondPlatformTakesTheNamesOfTheFirstAndJoinsItsFile() throws IOException {
        Platform other =
                Platform.host().equals(Platform.WINDOWS_X86_64) ? Platform.LINUX_X86_64 : Platform.WINDOWS_X86_64;
        Api here = JavaSide.read(ADDITIONS.header(), List.of(), List.of(), null, folder)
                .api();
        Path file = Files.writeString(
                folder.resolve("demo.api"),
                ApiFile.write(here).replace(Platform.host().classifier(), other.classifier()));

        Run run = Gatun.run(
                ADDITIONS.bindArguments("--out", folder, "-D", "NEXT", "--run", ADDITIONS.program()), Map.of());

        assertThat(run.output()).isEqualTo(ADDITIONS.expected());
        assertThat(run.stderr())
                .contains("0 breaking changes", "platform " + Platform.host().classifier());
        assertThat(file)
                .content()
                .contains(
                        "(arg0)\n    set(int:unsigned-int) -> String:string\n",
                        "on(" + Platform.host().classifier() + ")\n    set_int(int) -> String:string for set\n");
    }

    @Test
    void aNameThatAPresetAsksForBeatsThePin() throws IOException {
        Path header = Files.writeString(
                folder.resolve("demo.hpp"), "struct MyBox {}; int get_int(); constexpr int k_max = 1;");
        Api earlier = JavaSide.read(header, List.of(), List.of(), null, folder).api();
        List<Directive> renames = List.of(rename("MyBox", "Box"), rename("get_int", "get"), rename("k_max", "max"));

        Api renamed = JavaSide.read(header, List.of(), renames, earlier, folder).api();

        assertThat(renamed.entries()).map(entry -> entry.declaration().key()).contains("Box", "#get()", "#max");
        assertThat(ApiDiff.of(earlier, renamed).isBreaking()).isTrue();
    }

    private static Directive rename(String cppName, String javaName) {
        return new Directive(Directive.Kind.RENAME, cppName, List.of(javaName), false);
    }

    @Test
    void theFileIsTheSameInAnyFolderLocaleAndTimeZoneAndFromCrlfHeaders() throws IOException {
        String header = """
                #include <vector>
                #define INDEX(i) return i
                struct Item { struct { int id; } info; enum { IDLE } state; double ratio = 1.5; };
                constexpr double kIdeal = 1234567.5;
                inline std::vector<Item> items(decltype(Item::info)) { return {}; }
                """;
        String turkish =
                "-Duser.language=tr -Duser.country=TR -Duser.timezone=Asia/Kathmandu -Dfile.encoding=ISO-8859-9";
        Path here = Files.writeString(folder.resolve("demo.hpp"), header);
        Path there = Files.createDirectories(folder.resolve("another (x86)")).resolve("demo.hpp");
        Files.writeString(there, "\uFEFF" + header.replace("\n", "\r\n"));
        Path out = folder.resolve("out");

        Gatun.run(
                        List.of("bind", there, "--package", "demo", "--name", "demo", "--out", out),
                        Map.of("JAVA_TOOL_OPTIONS", turkish))
                .output();

        String expected = ApiFile.write(
                JavaSide.read(here, List.of(), List.of(), null, folder).api());
        assertThat(expected)
                .contains("unbound \"INDEX\"", "unbound \"items(Item::(unnamed struct))\"")
                .doesNotContain("demo.hpp");
        assertThat(Files.readString(out.resolve("demo.api"))).isEqualTo(expected);
    }

    @Test
    void bindRefusesADamagedFileAndLeavesItAlone() throws IOException {
        String merged = "gatun-api 1\n<<<<<<< HEAD\n";
        Path file = Files.writeString(folder.resolve("demo.api"), merged);

        Run run = WarmGatun.run(ADDITIONS.bindArguments("--out", folder));

        assertThat(run.exitCode()).isOne();
        assertThat(run.stderr()).contains("demo.api:2: a merge", "Take either side");
        assertThat(file).hasContent(merged);
    }
}

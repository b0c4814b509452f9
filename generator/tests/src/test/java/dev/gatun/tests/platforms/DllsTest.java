package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.Case;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Bindings of DLLs that come with no import library and no runtime, which are then run under wine. */
@Tag("platforms")
@Tag("emulation")
@Execution(ExecutionMode.CONCURRENT)
class DllsTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/programs").toAbsolutePath();
    private static final String MINGW = "x86_64-w64-mingw32-";

    @TempDir
    Path folder;

    private Path libraries;
    private Path out;

    @BeforeEach
    void makeFolders() throws IOException {
        libraries = Files.createDirectory(folder.resolve("with spaces"));
        out = folder.resolve("out");
    }

    @Test
    void msvcLinksTheFunctionsAndVariablesOfC() throws IOException {
        Case test = program("dll-in-c");
        mingw(
                "gcc-posix",
                "-shared",
                test.header().resolveSibling("library.c"),
                "-o",
                libraries.resolve("libtide.dll"));

        Run bind = bind(test, msvc().environment(), "-l", "tide");

        assertThat(bind.stderr()).contains("1 declarations could not be built", "tide_never_written");
        check(test);
    }

    @Test
    void aMemberThatADllDoesNotExportIsAWarning() throws IOException {
        Case test = program("dll-of-msvc");
        ClangCl msvc = msvc();
        msvc.buildDll(test.header().resolveSibling("library.cpp"), libraries.resolve("tide.dll"));

        bind(test, msvc.environment(), "-l", "tide");

        assertThat(out.resolve("demo.unbound.txt"))
                .content()
                .contains(
                        "it needs tide::Gauge::never_written(tide::Gauge const &)", "it needs tide::Hidden::~Hidden()");
        check(test);
    }

    @Tag("full")
    @Test
    void msvcNamesTheTypeOfWhatIsThrown() throws IOException {
        Case test = new Case("core-exception-types");

        bind(test, msvc().environment());

        check(test);
    }

    @Tag("full")
    @Test
    void msvcNamesTheDllThatWasForgotten() throws IOException {
        Case test = program("dll-of-msvc");
        ClangCl msvc = msvc();
        msvc.buildDll(test.header().resolveSibling("library.cpp"), libraries.resolve("tide.dll"));

        Run run = Gatun.run(arguments(test), msvc.environment());

        assertThat(run.exitCode()).isNotZero();
        assertThat(run.stderr()).contains("tide::Gauge::twice() const", "add -l tide");
    }

    @Tag("full")
    @Test
    void msvcShardsShareAStaticVariableAndLeaveOutWhatIsMissing() throws IOException {
        Path source = Files.createDirectory(folder.resolve("large"));
        Files.writeString(source.resolve("demo.hpp"), """
                static inline int& level() { static int value; return value; }
                inline void a_set(int to) { level() = to; }
                int never_written();
                %s
                inline int z_get() { return level(); }
                """.formatted(IntStream.range(0, 2500)
                .mapToObj("inline int f%1$d() { return %1$d; }\n"::formatted)
                .collect(Collectors.joining())));
        Files.writeString(source.resolve("Check.java"), """
                import static demo.global.demo.*;
                public class Check {
                    public static void main(String[] a) throws Exception {
                        a_set(5);
                        checks.Checks.show("shared", () -> z_get());
                        checks.Checks.show("missing", () -> never_written());
                    }
                }
                """);
        Files.writeString(source.resolve("expected.txt"), "shared: 5\nmissing: NativeUnavailableException\n");
        Case test = new Case(source.toString());

        bind(test, msvc().environment());

        check(test);
    }

    @Tag("full")
    @Test
    void theRuntimesOfMingwAndOfVisualCppAreBundled() throws IOException {
        Case test = program("dll-of-mingw");
        Path openMp = folder.resolve("vcomp.a");
        mingw("dlltool", "-d", test.header().resolveSibling("vcomp.def"), "-l", openMp);
        mingw(
                "g++-posix",
                "-shared",
                test.header().resolveSibling("library.cpp"),
                openMp,
                "-o",
                libraries.resolve("tide.dll"));

        bind(test, Map.of(), "-l", "tide");

        try (ZipFile jar = new ZipFile(out.resolve("demo-windows-x86_64.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName).map(name -> name.replaceFirst(".*/", "")))
                    .contains("libstdc++-6.dll", "libgcc_s_seh-1.dll", "libwinpthread-1.dll", "VCOMP140.DLL")
                    .doesNotContain("KERNEL32.dll", "msvcrt.dll");
        }
        check(test);
    }

    private static Case program(String name) {
        return new Case(PROGRAMS.resolve(name).toString());
    }

    private ClangCl msvc() throws IOException {
        return ClangCl.setUpIn(Files.createDirectory(folder.resolve("sdk")));
    }

    private static void mingw(String tool, Object... arguments) {
        List<Object> command = new ArrayList<>(List.of(Require.program(MINGW + tool)));
        command.addAll(List.of(arguments));
        Run.of(command, Map.of()).output();
    }

    private List<Object> arguments(Case test, String... more) throws IOException {
        List<Object> arguments =
                test.bindArguments("--out", out, "--platform", "windows-x86_64", "--release", "22", "-L", libraries);
        arguments.addAll(List.of(more));
        return arguments;
    }

    private Run bind(Case test, Map<String, String> environment, String... more) throws IOException {
        Run run = Gatun.run(arguments(test, more), environment);
        run.output();
        return run;
    }

    private void check(Case test) throws IOException {
        Jvm.of(Platform.WINDOWS_X86_64).check(test, out, "22");
    }
}

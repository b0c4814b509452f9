package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.LinkJob;
import dev.gatun.toolchain.NativeCompiler;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code gatun stubs}, and native programs that link to what it makes. */
@Execution(ExecutionMode.CONCURRENT)
@EnabledOnOs(OS.LINUX)
public class StubsTest {
    public static final Path PROJECT = Path.of("projects/stubs").toAbsolutePath();

    @TempDir
    Path out;

    private Run stubs(Object... arguments) {
        return Gatun.run(
                Stream.concat(Stream.of("stubs", "--out", out), Stream.of(arguments))
                        .toList(),
                Map.of());
    }

    private String linkAndRun(String source, String library) {
        Path program = out.resolve("program");
        Run.of(
                        List.of(
                                Require.program("g++"),
                                PROJECT.resolve(source),
                                "-L" + out,
                                "-l" + library,
                                "-o",
                                program),
                        Map.of())
                .output();
        return Run.of(List.of(program), Map.of("LD_LIBRARY_PATH", out.toString()))
                .output();
    }

    @Test
    void aCppProgramRunsAgainstAStub() throws IOException {
        Run run = stubs(PROJECT.resolve("executor.hpp"), "--name", "executor", "--soversion", "2");
        run.output();

        assertThat(run.stderr().lines().filter(line -> line.startsWith("warning")))
                .containsExactly(
                        "warning: demo::reduce(T) has no stub: no header says which instances the library has");
        assertThat(linkAndRun("use_executor.cpp", "executor"))
                .isEqualTo(Files.readString(PROJECT.resolve("expected.txt")));
        assertThat(Binaries.linkage(out.resolve("program")).needed()).contains("libexecutor.so.2");
    }

    /** Its linker refuses any undefined symbol. */
    @Test
    void theSameProgramLinksForMacos() {
        Platform platform = Platform.MACOSX_ARM64;
        NativeCompiler compiler = Require.toolchain(platform).compiler();
        stubs(
                        PROJECT.resolve("executor.hpp"),
                        "--name",
                        "executor",
                        "--soversion",
                        "2",
                        "--platform",
                        platform.classifier())
                .output();
        Path object = out.resolve("program.o");
        Path program = out.resolve(platform.libraryFileName("program"));

        Stream.of(
                        compiler.compileCommand(new CompileJob(
                                PROJECT.resolve("use_executor.cpp"),
                                object,
                                "c++17",
                                List.of(),
                                List.of(),
                                false,
                                out,
                                null)),
                        compiler.linkCommand(new LinkJob(List.of(object), program, List.of(out), List.of("executor"))))
                .forEach(command -> Run.of(command.words(), Map.of()).output());

        assertThat(Binaries.linkage(program).needed()).contains("@rpath/libexecutor.2.dylib");
    }

    @Test
    void aCLibraryHasTheSameStubFromItsHeaderAsFromItsApiFile(@TempDir Path bound) throws IOException {
        Path header = PROJECT.resolve("device.h");
        stubs(header, "--name", "device", "--return", "DEVICE_NONE").output();
        assertThat(linkAndRun("use_device.cpp", "device"))
                .startsWith("100 100 100 100 1 0 100\ndevice_describe")
                .contains("a stub of device");

        Gatun.run("bind", header, "-L", out, "-l", "device", "--package", "d", "--name", "d", "--out", bound)
                .output();
        stubs(bound.resolve("d.api"), "--name", "device", "--return", "7").output();
        assertThat(linkAndRun("use_device.cpp", "device"))
                .startsWith("7 7 7 7 1 0 7\ndevice_describe")
                .contains("a stub of device");
    }

    @Test
    void aRealLibraryIsNotReplaced() throws IOException {
        Path real = Files.writeString(out.resolve("libdevice.so"), "real");

        Run run = stubs(PROJECT.resolve("device.h"), "--name", "device");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.stderr()).contains("never replaces a real library");
        assertThat(real).hasContent("real");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --return    | DEVICE_GONE       | 1 | cannot return DEVICE_GONE, which is no integer constant
            --return    | 1); abort(        | 2 | give an integer or a constant's name
            --soversion | ../1              | 2 | is not the version of a soname
            --platform  | linux-x86_64-cuda | 2 | never holds stubs
            """)
    void aBadOptionIsNamed(String option, String value, int status, String message) {
        Run run = stubs(PROJECT.resolve("device.h"), "--name", "device", option, value);

        assertThat(run.exitCode()).isEqualTo(status);
        assertThat(run.stderr()).contains(message);
        assertThat(out).isEmptyDirectory();
    }
}

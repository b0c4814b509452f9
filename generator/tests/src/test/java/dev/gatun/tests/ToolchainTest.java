package dev.gatun.tests;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.clang.Libclang;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ToolchainTest {
    @TempDir
    Path temp;

    private static Toolchain find(Platform platform, Map<String, String> changes) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(changes);
        return Toolchain.find(platform, environment);
    }

    @ParameterizedTest
    @MethodSource("dev.gatun.tests.NativeProject#targets")
    void libclangReadsTheTargetsStandardLibrary(Platform platform) throws Throwable {
        Path source = Files.writeString(
                temp.resolve("probe.cpp"), """
                #include <climits>
                #include <cstdint>
                #include <functional>
                #include <mutex>
                #include <string>
                static_assert(sizeof(long) == %d && PATH_MAX > 0, "");
                std::mutex lock;
                """.formatted(platform.os() == Platform.Os.WINDOWS ? 4 : 8));
        List<String> arguments = new ArrayList<>(Require.toolchain(platform).clangArguments());
        arguments.addAll(List.of("-std=c++17", source.toString()));

        assertThat(diagnosticCount(arguments)).isZero();
        arguments.add("-Dlock=1");
        assertThat(diagnosticCount(arguments)).isPositive();
    }

    private static int diagnosticCount(List<String> arguments) throws Throwable {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment argv = arena.allocate(ADDRESS, arguments.size());
            for (int i = 0; i < arguments.size(); i++) {
                argv.setAtIndex(ADDRESS, i, arena.allocateFrom(arguments.get(i)));
            }
            Object index = call("clang_createIndex", ADDRESS, 0, 0);

            MemorySegment none = MemorySegment.NULL;
            Object unit = call("clang_parseTranslationUnit", ADDRESS, index, none, argv, arguments.size(), none, 0, 0);
            assertThat(unit).isNotEqualTo(none);
            return (int) call("clang_getNumDiagnostics", JAVA_INT, unit);
        }
    }

    private static Object call(String name, MemoryLayout result, Object... arguments) throws Throwable {
        MemoryLayout[] parameters = Stream.of(arguments)
                .map(argument -> argument instanceof Integer ? JAVA_INT : ADDRESS)
                .toArray(MemoryLayout[]::new);
        return Linker.nativeLinker()
                .downcallHandle(Libclang.symbols().find(name).orElseThrow(), FunctionDescriptor.of(result, parameters))
                .invokeWithArguments(arguments);
    }

    @Test
    void noCompilerComesWithARemedy() {
        Map<String, String> bare = Map.of("PATH", temp.toString(), "GATUN_CACHE", temp.toString());

        assertThatThrownBy(() -> Toolchain.find(Platform.LINUX_ARM64, bare))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("no C++ compiler for linux-arm64", "install", "CXX");
        assertThatThrownBy(() -> Toolchain.find(Platform.host(), Map.of("CXX", "no-such-compiler")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no-such-compiler");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
    void cxxServesOnlyItsOwnTarget() {
        Map<String, String> cross =
                Map.of("CXX", "env " + Require.program("aarch64-linux-gnu-g++").getFileName());
        Require.toolchain(Platform.WINDOWS_X86_64);

        assertThat(find(Platform.LINUX_ARM64, cross).compiler().facts().command())
                .startsWith("env ");
        assertThat(find(Platform.WINDOWS_X86_64, cross).compiler().facts().command())
                .doesNotStartWith("env ");
        assertThatThrownBy(() -> find(Platform.host(), cross)).hasMessageContaining("compiles for aarch64-linux-gnu");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theLauncherAndTheFlagsAreUsed() throws IOException {
        Path launcher =
                Files.writeString(temp.resolve("launcher"), "#!/bin/sh\necho \"$@\" >>\"$0.log\"\nexec \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Toolchain toolchain = find(
                Platform.host(),
                Map.of(
                        "GATUN_COMPILER_LAUNCHER", launcher.toString(),
                        "CXXFLAGS", "-fsanitize=address -DFROM_FLAGS=1",
                        "LDFLAGS", "-Wl,--defsym,from_flags=0"));
        NativeProject project = new NativeProject(temp, toolchain);
        project.shim.add(project.write("shim.cpp", "int read(int* p) { return p[FROM_FLAGS]; }"));

        Path library = project.link("demo").getLast();

        assertThat(Binaries.linkage(library).needed()).anyMatch(name -> name.startsWith("libasan"));
        assertThat(Binaries.exports(library)).contains("from_flags");
        assertThat(temp.resolve("launcher.log")).content().contains("shim.cpp");
        assertThat(toolchain.clangArguments()).contains("-DFROM_FLAGS=1");
    }

    @Test
    void twoDoctorsShareANewCache() {
        Require.toolchain(Platform.host());

        List<Run> runs = Stream.of(1, 2)
                .map(_ -> CompletableFuture.supplyAsync(
                        () -> Gatun.run(List.of("doctor"), Map.of("GATUN_CACHE", temp.toString())),
                        task -> new Thread(task).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();

        assertThat(runs).allSatisfy(run -> assertThat(run.output()).contains("libclang  loaded", "compiler  "));
    }

    @Test
    void doctorFailsWithoutACompiler() {
        Run run = Gatun.run(List.of("doctor"), Map.of("CXX", "no-such-compiler"));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.stdout()).contains("compiler  missing:", "no-such-compiler");
    }
}

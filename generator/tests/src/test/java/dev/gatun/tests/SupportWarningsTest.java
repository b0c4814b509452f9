package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.thunk.SupportHeaders;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A shim is compiled with warnings off, because of the library's headers. Gatun's own C and C++ must have none. */
class SupportWarningsTest {
    /** These need C++17. */
    private static final List<String> NEWER = List.of("paths.hpp", "gatun_stub.hpp");

    @TempDir
    Path work;

    @ParameterizedTest
    @MethodSource("dev.gatun.tests.NativeProject#targets")
    void onEachTarget(Platform platform) throws IOException {
        assertClean(platform, "c++17", everyHeader("c++17"));
        assertClean(platform, "gnu17", resource("shim/gatun_jni.c", work));
    }

    @ParameterizedTest
    @ValueSource(strings = {"c++11", "c++20"})
    void underTheOldestAndNewestStandards(String standard) throws IOException {
        assertClean(Platform.host(), standard, everyHeader(standard));
    }

    private Path everyHeader(String standard) throws IOException {
        Path folder = SupportHeaders.writeTo(work).resolve("gatun");
        resource("stub/gatun_stub.hpp", folder);
        try (Stream<Path> files = Files.list(folder)) {
            // The ones that only define or remove macros come last, as they do after a library's headers.
            List<String> includes = files.map(file -> file.getFileName().toString())
                    .filter(name -> !standard.equals("c++11") || !NEWER.contains(name))
                    .sorted(Comparator.comparing((String name) -> name.matches("keywords.*|names.hpp"))
                            .thenComparing(Comparator.naturalOrder()))
                    .map(name -> "#include <gatun/" + name + ">")
                    .toList();
            assertThat(includes).contains("#include <gatun/support.hpp>");
            return Files.write(work.resolve("support.cpp"), includes);
        }
    }

    private static Path resource(String name, Path folder) throws IOException {
        try (InputStream text = SupportHeaders.class.getResourceAsStream("/dev/gatun/" + name)) {
            return Files.write(folder.resolve(Path.of(name).getFileName()), text.readAllBytes());
        }
    }

    /** Compiles as a bind does, with the optimiser, which has warnings of its own. */
    private void assertClean(Platform platform, String standard, Path source) {
        List<String> defines = List.of("GATUN_CALLBACKS", "GATUN_EXCEPTIONS");
        var job = new CompileJob(
                source, work.resolve("unit.o"), standard, List.of(work.resolve("include")), defines, true, work, null);
        List<String> words =
                Require.toolchain(platform).compiler().compileCommand(job).words();
        Assumptions.assumeTrue(words.contains("-w"), "the flags are those of GCC and clang");

        Command.Result result = new Command(
                        words.stream().filter(word -> !word.equals("-w")).toList())
                .with("-Wall", "-Wextra", "-Werror")
                .run();

        assertThat(result.succeeded()).as(result.output()).isTrue();
    }
}

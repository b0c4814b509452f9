package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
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
    private static final Path SOURCES =
            Path.of("../core/src/main/resources/dev/gatun").toAbsolutePath();

    /** These need C++17. */
    private static final List<String> NEWER = List.of("paths.hpp", "gatun_stub.hpp");

    /** Most warnings in a template come only when it is instantiated. */
    private static final String INSTANCES = """
            struct Thing {
                virtual ~Thing() = default;
                static int call(gatun::word handle, int n) { return static_cast<int>(handle) + n; }
            };
            template struct gatun::View<std::initializer_list<char16_t>>;
            template struct gatun::Boxed<std::string>;
            template struct gatun::JavaFunction<Thing, int(int)>;
            template struct gatun::Watched<Thing>;
            template struct gatun::Lent<Thing>;
            template class gatun::Stubs<Thing, int(int)>;
            template class gatun::InOut<std::shared_ptr<Thing>>;
            template std::string gatun::upcall<std::string>(
                gatun::word, gatun::word, bool, const gatun::word*, std::string (*)(gatun::word));
            template std::shared_ptr<Thing> gatun::to_shared<Thing>(gatun::word);
            template gatun::word gatun::from_smart(std::shared_ptr<Thing>);
            template gatun::word gatun::new_array<Thing>(gatun::word);
            template Thing* gatun::copy_if_caught<Thing>(gatun::word);
            template std::shared_ptr<Thing> gatun::share_if_caught<Thing>(gatun::word);
            """;

    @TempDir
    Path work;

    @ParameterizedTest
    @MethodSource("dev.gatun.tests.NativeProject#targets")
    void onEachTarget(Platform platform) throws IOException {
        assertClean(platform, "c++17", everyHeader("c++17"));
        assertClean(platform, "gnu17", SOURCES.resolve("shim/gatun_jni.c"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"c++11", "c++20"})
    void underTheOldestAndNewestStandards(String standard) throws IOException {
        assertClean(Platform.host(), standard, everyHeader(standard));
    }

    private Path everyHeader(String standard) throws IOException {
        Path stub = SOURCES.resolve("stub/gatun_stub.hpp");
        try (Stream<Path> files = Files.list(SOURCES.resolve("thunk/gatun"))) {
            // The one that only removes macros comes last, as it does after a library's headers.
            List<String> includes = Stream.concat(Stream.of(stub), files)
                    .map(file -> file.getFileName().toString())
                    .filter(name -> !standard.equals("c++11") || !NEWER.contains(name))
                    .sorted(Comparator.comparing((String name) -> name.equals("names.hpp"))
                            .thenComparing(Comparator.naturalOrder()))
                    .map(name -> "#include <" + name + ">")
                    .toList();
            assertThat(includes).contains("#include <support.hpp>");
            return Files.writeString(work.resolve("support.cpp"), String.join("\n", includes) + "\n" + INSTANCES);
        }
    }

    /** Compiles as a bind does, with the optimiser, which has warnings of its own. */
    private void assertClean(Platform platform, String standard, Path source) {
        List<String> defines = List.of("GATUN_CALLBACKS", "GATUN_EXCEPTIONS");
        List<Path> includePath = List.of(SOURCES.resolve("thunk/gatun"), SOURCES.resolve("stub"));
        var job = new CompileJob(source, work.resolve("unit.o"), standard, includePath, defines, true, work, null);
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

package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A variable with internal linkage exists once, though the functions that write it and read it are in other shards. */
class ShardedStateTest {
    private static final String STATE = """
            #include <string>
            static inline int& local() { static int value; return value; }
            static inline int& per_thread() { static thread_local int value; return value; }
            static inline std::string& constructed() { static std::string value = "x"; return value; }
            template <int N> static int& of_template() { static int value = N; return value; }
            namespace {
            struct Hidden { static inline int member = 1; };
            template <class T> struct Box { static inline int member; };
            }
            template <class T> int& by_type() { static int value; return value; }
            static inline int& in_lambda() { return []() -> int& { static int value; return value; }(); }
            __attribute__((noinline)) inline int& through_inline() { return of_template<2>(); }
            struct Reader { virtual ~Reader() {} virtual int read() { return of_template<3>(); } };
            """;

    private static final List<String> VARIABLES = List.of(
            "local()",
            "per_thread()",
            "constructed()[0]",
            "of_template<1>()",
            "Hidden::member",
            "Box<int>::member",
            "by_type<Hidden>()",
            "in_lambda()",
            "through_inline()",
            "of_template<3>()");

    /** Enough declarations for the shim's sources to be kept. */
    private static final String KEPT = "enum {" + each(800, "k%d,"::formatted) + "};\n";

    @TempDir
    Path folder;

    private static String each(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    /** The names put the two ends far apart in any order. */
    private static String header(String first, String last) {
        return first + each(1_300, "inline int m%1$d() { return %1$d; }"::formatted) + last;
    }

    private static String writersAndReaders() {
        return header(
                STATE + each(VARIABLES.size(), i -> "inline void a%d() { %s = 7; }".formatted(i, VARIABLES.get(i))),
                each(VARIABLES.size(), i -> "inline int z%d() { return %s; }".formatted(i, VARIABLES.get(i)))
                        + "inline Reader* z_reader() { return new Reader; }\n"
                        + KEPT);
    }

    private Run bind(String header, Object... more) throws IOException {
        Path file =
                Files.writeString(folder.resolve("demo.hpp"), header.replace("__attribute__((noinline))", noInline()));
        Stream<Object> bind =
                Stream.of("bind", file, "--package", "demo", "--name", "demo", "--out", folder.resolve("out"));
        return Gatun.run(Stream.concat(bind, Stream.of(more)).toList(), Map.of());
    }

    private static String noInline() {
        return Platform.host().os() == Platform.Os.WINDOWS ? "__declspec(noinline)" : "__attribute__((noinline))";
    }

    private String run(String header, String statements) throws IOException {
        Path program = Files.writeString(
                folder.resolve("Main.java"),
                "import static demo.global.demo.*; public class Main { public static void main(String[] a) { "
                        + statements + " } }");
        return bind(header, "--run", program).output();
    }

    private String gatheredUnit() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
            return Files.readString(files.filter(file -> file.endsWith("gathered.cpp"))
                    .findAny()
                    .orElseThrow());
        }
    }

    @Test
    void whatOneShardWritesAnotherReads() throws IOException {
        String statements = each(VARIABLES.size(), "a%1$d(); System.out.print(z%1$d());"::formatted)
                + "System.out.print(z_reader().read());";

        assertThat(run(writersAndReaders(), statements)).isEqualTo("7".repeat(VARIABLES.size() + 1));
        assertThat(gatheredUnit()).doesNotContainPattern("\\bm\\d+\\b");
    }

    static Stream<Platform> otherTargets() {
        return Platform.BASES.stream().filter(platform -> !platform.isHost());
    }

    @ParameterizedTest
    @MethodSource("otherTargets")
    @Tag("platforms")
    void eachCompilerShowsWhichThunksReachIt(Platform platform) throws IOException {
        Require.toolchain(platform);
        bind(writersAndReaders(), "--platform", platform.classifier()).output();

        assertThat(Pattern.compile("::[azm]\\d+\\b")
                        .matcher(gatheredUnit())
                        .results()
                        .map(MatchResult::group)
                        .distinct())
                .hasSize(2 * VARIABLES.size())
                .noneMatch(name -> name.startsWith("::m"));
    }

    @Test
    void anInlineVariableDoesNotCostTheShards() throws IOException {
        bind(header("#include <string>\ninline std::string name = \"x\";\n", KEPT))
                .output();

        try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .anyMatch(name -> name.startsWith("table_"))
                    .doesNotContain("shim0.cpp", "gathered.cpp");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inline std::string& registry() { static std::string all; return all; }\n"
                        + "static const bool added = !(registry() += 'x').empty();",
                "inline std::string all; inline std::string& registry() { return all; }\n"
                        + "namespace detail { struct Adder { Adder() { all += 'x'; } }; static const Adder adder; }"
            })
    void anInitialiserThatRegistersSomethingRunsOnce(String registering) throws IOException {
        String header =
                header("#include <string>\n" + registering + "\n", "inline int z() { return registry().size(); }\n");

        assertThat(run(header, "System.out.print(z());")).isEqualTo("1");
    }
}

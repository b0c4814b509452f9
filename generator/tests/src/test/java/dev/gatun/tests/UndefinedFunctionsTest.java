package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A function that was never written costs only itself, and a library that was forgotten fails the build. */
@Execution(ExecutionMode.CONCURRENT)
class UndefinedFunctionsTest {
    @TempDir
    Path temp;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(temp.resolve(name).getParent());
        return Files.writeString(temp.resolve(name), text + "\n");
    }

    /** Builds {@code gatun_NAME} with these C functions, and returns its folder. */
    private Path library(String name, List<String> functions) {
        NativeProject library = new NativeProject(temp.resolve(name), Require.toolchain(Platform.host()));
        String definitions = lines(functions, "EXPORT int %s() { return 1; }");
        library.shim.add(library.write("library.cpp", NativeProject.EXPORT + definitions));
        return library.link(name).getLast().getParent();
    }

    private static String lines(List<String> names, String format) {
        return names.stream().map(format::formatted).collect(Collectors.joining("\n"));
    }

    private Run bind(Object... flags) {
        List<Object> arguments = new ArrayList<>(List.of("bind", "--package", "demo", "--name", "demo"));
        arguments.addAll(List.of("--out", temp.resolve("out")));
        arguments.addAll(List.of(flags));
        return WarmGatun.run(arguments);
    }

    private void assertCostsOnly(Run run, String... declarations) throws IOException {
        run.output();
        assertThat(run.stderr()).doesNotContain("add -l");
        assertThat(Files.readAllLines(temp.resolve("out/demo.unbound.txt")))
                .filteredOn(line -> line.contains("not in any linked library"))
                .zipSatisfy(
                        List.of(declarations), (line, name) -> assertThat(line).contains(name));
    }

    private static void assertFails(Run run, String... messages) {
        assertThat(run.exitCode()).as(run.stderr()).isEqualTo(1);
        assertThat(run.stderr()).contains("No linked library defines").contains(messages);
    }

    @Test
    void aHeaderOfInlineCodeNeedsNoLibrary() throws IOException {
        Path header = write("demo.hpp", """
                struct Counter {
                    int count = 0;
                    void reset();
                    void add() { count++; }
                    int get() const { return count; }
                };""");

        assertCostsOnly(bind(header), "Counter::reset()");
    }

    @Test
    void inlineCOverALibraryMayLackFunctions() throws IOException {
        write("include/base.h", "int base_get(void);");
        Path header = write("src/demo.h", """
                #include <base.h>
                static inline int twice(void) { return 2 * base_get(); }
                int never_one(void);
                int never_two(void);""");
        Path base = library("base", List.of("base_get"));

        assertCostsOnly(
                bind(header, "-I", temp.resolve("include"), "-L", base, "-l", "gatun_base"), "never_one", "never_two");
    }

    @Test
    void anOperatorTemplateMayBeDeclaredOnlyToForbidIt() throws IOException {
        Path header = write("demo.hpp", """
                namespace geo {
                template <class T> struct Box { T value; };
                template <class T> void operator==(const Box<T>&, const Box<T>&);
                inline Box<int> box() { return {1}; }
                }""");

        assertCostsOnly(bind(header), "operator==");
    }

    @Test
    void aLinkedLibraryMayLackWhatAnUnboundHeaderDeclares() throws IOException {
        write("include/base.h", "extern \"C\" { int base_get(); int base_never(); }");
        Path header = write("src/demo.hpp", """
                #include <base.h>
                inline int get() { return base_get(); }
                inline int wraps() { return base_never(); }""");
        Path base = library("base", List.of("base_get"));

        assertCostsOnly(bind(header, "-I", temp.resolve("include"), "-L", base, "-l", "gatun_base"), "wraps()");
    }

    @Test
    void theSameFunctionInAnotherLibraryFailsTheBuild() throws IOException {
        write("include/base.h", "extern \"C\" { int base_get(); int base_more(); }");
        Path header = write("src/demo.hpp", """
                #include <base.h>
                inline int get() { return base_get(); }
                inline int wraps() { return base_more(); }""");
        Path base = library("base", List.of("base_get"));
        Path more = library("more", List.of("base_more"));

        assertFails(
                bind(header, "-I", temp.resolve("include"), "-L", base, "-L", more, "-l", "gatun_base"),
                "base_more is in libgatun_more: add -l gatun_more (needed by wraps())");
    }

    @Test
    void aLibraryThatIsFoundIsNamedHoweverLittleNeedsIt() throws IOException {
        String inline = lines(List.of("a", "b", "c", "d"), "static inline int %s(void) { return 1; }");
        Path header = write("demo.h", inline + "\nint only_one(void);");

        assertFails(bind(header, "-L", library("own", List.of("only_one"))), "only_one is in libgatun_own");
    }

    @Test
    void theSystemsLibrariesAreSearchedToo() {
        Require.systemHeader("zlib.h");

        assertFails(bind("zlib.h", "-l", "m"), "compressBound is in libz: add -l z");
    }

    /** The second header either declares the functions, or only includes one that does, which C++ may reject. */
    @ParameterizedTest
    @ValueSource(strings = {"int second_get(void);", "#include \"inner.h\"", "#include \"only_c.h\""})
    void oneOfTwoLibrariesIsForgotten(String text) throws IOException {
        write("inner.h", "int second_get(void);");
        write("only_c.h", "int second_get(int n, int new[n][n]);");
        Path first = write("first.h", "#pragma once\nint first_get(void);\nint first_never(void);");
        Path second = write("second.h", text);
        Path linked = library("first", List.of("first_get"));
        Path forgotten = library("second", List.of("second_get"));

        Run run = bind(first, second, "-L", linked, "-L", forgotten, "-l", "gatun_first");

        assertFails(run, "second_get is in libgatun_second: add -l gatun_second");
        assertThat(run.stderr()).doesNotContain("first_never");
    }

    @Test
    void everyForgottenLibraryIsNamed() throws IOException {
        List<String> many = IntStream.range(0, 20).mapToObj(i -> "first_" + i).toList();
        Path header = write("demo.h", lines(many, "int %s(void);") + "\nint second_get(void);");

        assertFails(
                bind(header, "-L", library("first", many), "-L", library("second", List.of("second_get"))),
                "add -l gatun_first",
                "add -l gatun_second");
    }

    @Test
    void aLibraryOutOfSightIsMissedWhenLittleWorksWithoutIt() throws IOException {
        String declarations = lines(List.of("open", "read", "write", "close"), "int far_%s(void);");
        Path header = write("demo.h", declarations + "\nstatic inline int far_version(void) { return 1; }");
        Path other = library("other", List.of("other_get"));

        assertFails(bind(header, "-L", other, "-l", "gatun_other"), "far_open");
    }

    @Test
    void inlineMethodsDoNotHideAForgottenSource() throws IOException {
        String getters = lines(List.of("x", "y", "z"), "int %s() const { return 1; }");
        Path header = write("demo.hpp", "struct Shape { Shape(int);\n" + getters + "};");

        assertFails(bind(header), "Shape::Shape(int)", "--source");
    }
}

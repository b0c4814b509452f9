package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An error that only clang finds, in a template that nothing instantiates, costs that declaration alone. */
class BrokenTemplatesTest {
    private static final String HEADER = """
            namespace text {
            struct Unit { int size; };
            template <class T> struct Slice {
                const int length;
                explicit Slice(int length) : length(length) {}
                Slice(int a, int b) : length(a + b) { length = 0; }
                Slice& operator=(const Slice& other) { return length = other.length, *this; }
                constexpr int shrink() const {
                    return this->missing;
                }
                void clear();
                int twice() const { return 2 * length; }
                void reset() { clear(); }
            };
            template <class T> void Slice<T>::clear() { length = 0; }
            inline Slice<char> slice(int length) { return Slice<char>(length); }
            inline int after(long double* unsupported, int Unit::*member) { return 0; }
            }
            """;

    @TempDir
    Path folder;

    private Run bind(String header, Object... flags) throws IOException {
        Path file = Files.writeString(folder.resolve("demo.hpp"), header);
        List<Object> arguments =
                List.of("bind", file, "--package", "demo", "--name", "demo", "--out", folder.resolve("out"));
        return WarmGatun.run(Stream.concat(arguments.stream(), Stream.of(flags)).toList());
    }

    @Test
    void theRestOfTheClassIsBound() throws IOException {
        Path program = Files.writeString(folder.resolve("Check.java"), """
                public class Check {
                    public static void main(String[] args) {
                        if (demo.global.demo.slice(21).twice() != 42) throw new AssertionError();
                    }
                }
                """);

        Run run = bind(HEADER, "--run", program);

        run.output();
        assertThat(run.stderr()).doesNotContain("could not be built");
        assertThat(folder.resolve("out/demo.api")).content().doesNotContain("\"::shrink", "\"::clear", "\"::reset");
        assertThat(folder.resolve("out/demo.unbound.txt"))
                .content()
                .contains("demo.hpp:7: text::Slice<T>::operator=", "const-qualified", "no member named 'missing'")
                .contains("text::Slice<char>::reset()", "demo.hpp:17: text::after");
    }

    @Test
    @Tag("platforms")
    @EnabledOnOs(OS.LINUX)
    void clangCanCompileTheShimToo() throws IOException {
        Require.toolchain(Platform.MACOSX_ARM64);

        Run run = bind(HEADER, "--platform", Platform.MACOSX_ARM64.classifier());

        run.output();
        assertThat(run.stderr()).doesNotContain("could not be built");
        assertThat(folder.resolve("out/demo.api")).content().contains("twice()");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inline void use(text::Slice<char>& slice) { slice.clear(); }",
                "template <class T> int typo() { return 1 +; }",
                "inline int plain() { return undeclared; }"
            })
    void aHeaderThatNoCompilerTakesStillFails(String more) throws IOException {
        Run run = bind(HEADER + more);

        assertThat(run.exitCode()).isOne();
        assertThat(run.stderr()).contains("The headers do not compile", "demo.hpp:7:", "error:");
    }
}

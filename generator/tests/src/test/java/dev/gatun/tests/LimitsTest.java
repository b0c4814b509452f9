package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.format.ApiFile;
import dev.gatun.map.Binding;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input with no end is refused, within a small heap. */
class LimitsTest {
    @TempDir
    Path folder;

    @Test
    void anObjectOfAnEndlessTemplateIsAnError() throws IOException {
        Run run = bind("template <int N> struct A : A<N + 1> {}; inline A<0> a;");
        assertThat(run.exitCode()).isOne();
        assertThat(run.stderr()).contains("maximum depth of 1024");
    }

    @Test
    void templatesThatReachEverMoreInstancesAreCutOff() throws IOException {
        bind("""
                template <class T> struct L {};
                template <class A, class B> struct P {};
                template <class T> struct X {
                    X<L<T>> left() { return {}; }
                    X<P<T, T>> both() { return {}; }
                    X<T*> pointer() { return {}; }
                };
                template <int N> struct C { C<N + 1> next() { return {}; } C<2 * N> twice() { return {}; } };
                template <int N> struct A : A<N + 1> {};
                inline X<int> x() { return {}; }
                inline C<1> c() { return {}; }
                inline A<0>* a() { return nullptr; }
                """).output();
        assertThat(folder.resolve("out/demo.unbound.txt"))
                .content()
                .containsPattern("X<.*::both.*past a limit")
                .containsPattern("C<.*::next.*past a limit")
                .containsPattern("A<0>.*maximum depth of 1024");
    }

    @Test
    void theSearchEndsAndSparesWhatASignatureNames() throws IOException {
        // Nearly all the members are templates with no instance, which cost the search much and the compiler nothing.
        String members = IntStream.range(0, 200)
                .mapToObj(i -> "template <class T> void m" + i + "(T);")
                .collect(Collectors.joining("\n"));
        String growing = IntStream.range(0, 60)
                .mapToObj(i -> "Wide<N + " + (i + 1) + "> plus" + i + "() { return {}; }")
                .collect(Collectors.joining("\n"));
        bind("""
                template <int N> struct Wide { %s int size() { return N; } };
                template <int N> struct Root { %s };
                inline Root<0> root() { return {}; }
                struct Outer { struct Middle { struct Inner { struct Core { Wide<60> last() { return {}; } }; }; }; };
                """.formatted(members, growing)).output();
        assertThat(folder.resolve("out/demo.unbound.txt"))
                .content()
                .containsPattern("further instances of Wide: past a limit: it took \\d+ of .* --skip 'Wide'")
                .containsPattern("Root<0>::plus58.*only other instances use Wide<59>.*--instantiate");
        assertThat(folder.resolve("out/demo.api"))
                .content()
                .contains("plus0()", "\"Wide<60>\"", "last()", "plus59()")
                .doesNotContain("\"Wide<59>\"");
    }

    @Test
    void aTemplateThatPairsEveryClassWithEveryOtherLeavesSomeOfTheSearchToTheNext() throws IOException {
        String classes = IntStream.range(0, 70)
                .mapToObj(i -> "struct S#{}; using B# = Box<S#>; void use(std::unique_ptr<S#>);".replace("#", "" + i))
                .collect(Collectors.joining("\n"));
        Path header = Files.writeString(folder.resolve("demo.hpp"), """
                #include <memory>
                template <class T> struct Box {
                    template <class U, class = typename U::absent> void greedy(std::unique_ptr<U>);
                };
                %s
                template <class T> struct Late { template <class U> void modest(const Late<U>&); };
                using LateInt = Late<int>;
                using LateFloat = Late<float>;
                """.formatted(classes));
        Binding binding = JavaSide.read(header, List.of(), List.of(), null, folder);
        assertThat(binding.unbound())
                .anyMatch(
                        each -> each.toString().matches("(?s).*further instances of Box::greedy.*it took 2\\d{3} .*"));
        assertThat(ApiFile.write(binding.api())).contains("modest(LateInt", "modest(LateFloat");
    }

    @Test
    void anApiFilePastTheLimitIsNotRead() throws IOException {
        Path file = folder.resolve("huge.api");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((256L << 20) + 1);
        }
        assertThatThrownBy(() -> ApiFile.read(file)).hasMessageContaining("limit of 256 MiB");
    }

    private Run bind(String header) throws IOException {
        Path file = Files.writeString(folder.resolve("demo.hpp"), header);
        return Gatun.run(
                List.of("bind", file, "--package", "demo", "--name", "demo", "--out", folder.resolve("out")),
                Map.of("JDK_JAVA_OPTIONS", "-Xmx192m"));
    }
}

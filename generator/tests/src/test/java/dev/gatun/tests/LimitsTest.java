package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.format.ApiFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

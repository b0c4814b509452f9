package dev.gatun.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.emit.JavaEmitter;
import dev.gatun.map.Binding;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Headers as people write and save them. */
class SavedHeadersTest {
    private static final String CLEAN = """
            #pragma once
            #include <string>
            #define LIMIT \\
                (40 + 2)
            #define MOTTO "two " \\
                "lines"
            constexpr const char* kRaw = R"(a
            b)";
            /** Counts things.
             *
             * And says so.
             */
            struct Counter {
                int count = 0; ///< How many.
                // Says the count.
                std::string say(int times = 1) const;
            };
            """;

    @TempDir
    Path folder;

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() throws IOException {
        Binding clean = read(CLEAN.getBytes(UTF_8));
        Binding saved = read(("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_8));
        assertThat(saved.api()).isEqualTo(clean.api());
        assertThat(JavaEmitter.emit(PlatformMerger.merge(saved.api()), saved.comments()))
                .isEqualTo(JavaEmitter.emit(PlatformMerger.merge(clean.api()), clean.comments()));
    }

    @Test
    void latin1InACommentAndNoGuardChangeNoDeclaration() throws IOException {
        List<Api.Entry> clean = read(CLEAN.getBytes(UTF_8)).api().entries();
        String saved = CLEAN.replace("things", "años © Müller")
                .replace("#pragma once", "")
                .strip();
        assertThat(read(saved.getBytes(ISO_8859_1)).api().entries())
                .isNotEmpty()
                .isEqualTo(clean);
    }

    @Test
    void anEmptyFileBindsNothing() throws IOException {
        assertThat(run("demo.h", "", "System.out.print(demo.global.demo.class.getDeclaredMethods().length);"))
                .isEqualTo("0");
    }

    @Test
    void namesNeedNotBeAscii() throws IOException {
        String header = """
                struct Tamaño { int größe = 3; int 倍() const { return 2 * größe; } };
                inline int año(const Tamaño& t) { return t.größe + 1; }
                """;
        assertThat(run(
                        "demo.hpp",
                        header,
                        "var t = new demo.Tamaño(); System.out.print(t.größe() + \" \" + t.倍() + \" \" + año(t));"))
                .isEqualTo("3 6 4");
    }

    @Test
    void cNeedNotBeValidCpp() throws IOException {
        String header = """
                struct item { int class; };
                static inline int swap(int* restrict old, int new) { int was = *old; *old = new; return was; }
                static inline int first(void* values) { int* numbers = values; return numbers[0]; }
                """;
        assertThat(run("demo.h", header, """
                int[] cell = {1};
                System.out.print(swap(cell, 2) + " " + cell[0] + " " + first(new org.bytedeco.javacpp.IntPointer(7, 8)));
                """)).isEqualTo("1 2 7");
    }

    @Test
    void textFromAHeaderStaysText() throws IOException {
        String header = """
                /// Ends */ early, \\u000a \\user <script>alert(1)</script> & {@link Nowhere} {@code open
                /// @param missing @deprecated
                /// @return <b>bold
                inline int f() { return 1; }
                /// @see */ class Injected {} /*
                enum class E { A /**< <i> \\u002a/ */ };
                #define TEXT "\\"quoted\\" \\\\u0041 \\\\ $HOME ${x} $(id) `id` */ %s\\n"
                """;
        assertThat(run("demo.hpp", header, "System.out.print(TEXT);"))
                .isEqualTo("\"quoted\" \\u0041 \\ $HOME ${x} $(id) `id` */ %s\n");

        List<String> javac = new ArrayList<>(List.of("-Xdoclint:all,-missing", "-proc:none", "-encoding", "UTF-8"));
        javac.addAll(List.of("-d", folder.resolve("classes").toString(), "-cp", System.getProperty("java.class.path")));
        try (Stream<Path> files = Files.walk(folder.resolve("out/src"))) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(javac::add);
        }
        var messages = new ByteArrayOutputStream();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, messages, messages, javac.toArray(String[]::new)))
                .as(messages.toString(UTF_8))
                .isZero();
        assertThat(folder.resolve("out/src/demo/global/demo.java"))
                .content(UTF_8)
                .contains("alert(1)")
                .doesNotContain("<script>", "<b>", "{@link Nowhere}", "@deprecated");
    }

    private Binding read(byte[] header) throws IOException {
        return JavaSide.read(Files.write(folder.resolve("demo.hpp"), header), List.of(), List.of(), null, folder);
    }

    private String run(String fileName, String header, String statements) throws IOException {
        Path out = folder.resolve("out");
        Path file =
                Files.writeString(Files.createDirectories(folder.resolve("own")).resolve(fileName), header);
        WarmGatun.run(List.of("bind", file, "--package", "demo", "--name", "demo", "--out", out))
                .output();
        Path program = Files.writeString(
                folder.resolve("Main.java"),
                "import static demo.global.demo.*; class Main { public static void main(String[] a) { " + statements
                        + " } }");
        return Run.of(
                        List.of(Gatun.JAVA, "-Dstdout.encoding=UTF-8", "-cp", out + File.separator + "*", program),
                        Map.of())
                .output();
    }
}

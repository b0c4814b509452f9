package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A header whose inline function calls into a library that it does not bind. */
class LinkingAndLoadingTest {
    @TempDir
    Path temp;

    /** Builds the library, and returns its file. */
    private Path library(Platform platform) {
        NativeProject library = new NativeProject(temp.resolve("library"), Require.toolchain(platform));
        library.shim.add(library.write("deep.cpp", NativeProject.EXPORT + "EXPORT int deep() { return 41; }"));
        return library.link("deep").getLast();
    }

    private Run bind(Map<String, String> environment, Object... options) throws IOException {
        Path include = Files.createDirectories(temp.resolve("include"));
        Files.writeString(include.resolve("deep.h"), "extern \"C\" int deep();\n");
        Path header = Files.createDirectories(temp.resolve("src")).resolve("top.hpp");
        Files.writeString(header, "#include <deep.h>\ninline int answer() { return deep() + 1; }\n");
        Stream<Object> common = Stream.of(
                "bind", header, "-I", include, "--package", "top", "--name", "top", "--out", temp.resolve("out"));
        return Gatun.run(Stream.concat(common, Stream.of(options)).toList(), environment);
    }

    private Run callAnswer() {
        return Run.of(
                List.of(
                        Gatun.JAVA,
                        "-Dorg.bytedeco.javacpp.cachedir=" + temp.resolve("cache"),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        temp.resolve("out") + "/*",
                        temp.resolve("Main.java")),
                Map.of());
    }

    private void writeProgram() throws IOException {
        Files.writeString(temp.resolve("Main.java"), """
                class Main {
                    public static void main(String[] args) { System.out.print(top.global.top.answer()); }
                }
                """);
    }

    @ParameterizedTest
    @MethodSource("dev.gatun.tests.NativeProject#targets")
    void aForgottenLibraryIsNamedWithWhatNeedsIt(Platform platform) throws IOException {
        Run run = bind(
                Map.of(),
                "--platform",
                platform.classifier(),
                "-L",
                library(platform).getParent());

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.stderr()).contains("deep is in libgatun_deep: add -l gatun_deep (needed by answer())");
    }

    @Test
    void jvmsShareACacheThatAKilledOneLeftHalfFilled() throws IOException {
        Path library = library(Platform.host());
        bind(Map.of(), "-L", library.getParent(), "-l", "gatun_deep").output();
        writeProgram();

        List<CompletableFuture<Run>> together = Stream.generate(
                        () -> CompletableFuture.supplyAsync(this::callAnswer, task -> new Thread(task).start()))
                .limit(4)
                .toList();
        assertThat(together).map(run -> run.join().output()).containsOnly("42");

        try (Stream<Path> cache = Files.walk(temp.resolve("cache"))) {
            Path extracted = cache.filter(file -> file.endsWith(library.getFileName()))
                    .findFirst()
                    .orElseThrow();
            Files.writeString(Files.move(extracted, extracted.resolveSibling("partial1.tmp")), "cut short");
        }
        assertThat(callAnswer().output()).isEqualTo("42");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theBuildSaysWhatTheMachineMustHave() throws IOException {
        Run run = bind(Map.of(), "-L", library(Platform.host()).getParent(), "-l", "gatun_deep");

        assertThat(run.stderr())
                .containsPattern("top needs glibc 2\\.\\d+ or later, and a libstdc\\+\\+ with GLIBCXX_3\\.4\\.\\d+");
    }

    @Test
    void oneShadedJarHoldsEverything() throws IOException {
        bind(Map.of(), "-L", library(Platform.host()).getParent(), "-l", "gatun_deep")
                .output();
        Path shaded = temp.resolve("all.jar");
        Set<String> names = new HashSet<>();
        try (var all = new ZipOutputStream(Files.newOutputStream(shaded));
                var jars = Files.newDirectoryStream(temp.resolve("out"), "*.jar")) {
            for (Path jar : jars) {
                try (var part = new ZipInputStream(Files.newInputStream(jar))) {
                    for (ZipEntry entry = part.getNextEntry(); entry != null; entry = part.getNextEntry()) {
                        if (!entry.getName().startsWith("META-INF/") && names.add(entry.getName())) {
                            all.putNextEntry(new ZipEntry(entry.getName()));
                            part.transferTo(all);
                        }
                    }
                }
            }
        }
        Files.writeString(temp.resolve("Main.java"), """
         class Main {
             public static void main(String[] args) {
                 System.out.print(new org.bytedeco.javacpp.IntPointer(1).put(top.global.top.answer()).get());
             }
         }
         """);
        String cache = "-Dorg.bytedeco.javacpp.cachedir=" + temp.resolve("cache");
        assertThat(Run.of(List.of(Gatun.JAVA, cache, "-cp", shaded, temp.resolve("Main.java")), Map.of())
                        .output())
                .isEqualTo("42");
    }

    @Test
    void aForgottenLibraryIsNamedThoughTheRestLinks() throws IOException {
        Path header = Files.writeString(temp.resolve("two.hpp"), "extern \"C\" int deep(); int close_by();");
        Path source = Files.writeString(temp.resolve("close_by.cpp"), "int close_by() { return 1; }");
        Path folder = library(Platform.host()).getParent();
        Run run = Gatun.run(
                "bind",
                header,
                "--source",
                source,
                "-L",
                folder,
                "--package",
                "two",
                "--name",
                "two",
                "--out",
                temp.resolve("out"));
        assertThat(run.exitCode()).isZero();
        assertThat(run.stderr()).contains("could not be built", "add -l gatun_deep");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMissingSharedLibraryIsNamedWithWhatNeededIt() throws IOException {
        // Found through LDFLAGS, it counts as the system's and is not bundled.
        bind(Map.of("LDFLAGS", "-L'" + library(Platform.host()).getParent() + "'"), "-l", "gatun_deep")
                .output();
        writeProgram();

        assertThat(callAnswer().stderr()).contains("libgatun_top.so: libgatun_deep.so: cannot open shared object file");
    }
}

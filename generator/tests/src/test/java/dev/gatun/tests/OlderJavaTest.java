package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Folders;
import dev.gatun.build.Javac;
import dev.gatun.cli.WarmGatun;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bindings for Java 17, which it and 21 call through JNI, and 22 through the Foreign Function API. */
@Tag("platforms")
@Tag("older-java")
@Execution(ExecutionMode.CONCURRENT)
class OlderJavaTest {
    private static final List<String> SAMPLE =
            List.of("objects-callbacks", "objects-std-functions", "c-variadic-options", "core-exceptions");

    @TempDir
    static Path launcher;

    @TempDir
    Path out;

    @BeforeAll
    static void compileTheLauncher() throws IOException {
        Path source = BoundProgram.PROGRAMS.resolve("OnAVirtualThread.java");
        Javac.compile(List.of(source), List.of(), List.of(), launcher, List.of("--release", "21"));
    }

    static List<String> sample() {
        return SAMPLE;
    }

    static List<String> otherCasesWithNoSegment() throws IOException {
        List<String> names = new ArrayList<>();
        for (String name : Case.names()) {
            if (!SAMPLE.contains(name)
                    && !Files.readString(new Case(name).program()).contains("MemorySegment")) {
                names.add(name);
            }
        }
        return names;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sample")
    void aSampleOfCasesRunsOn22Too(Case test) throws IOException {
        String classPath = checkOn17And21(test);

        assertPrints(test, java(22, List.of(), classPath, "Check"));
        Run checked = java(17, List.of("-Xcheck:jni"), classPath, "Check");
        assertThat(checked.output() + checked.stderr()).doesNotContain("in native method");
    }

    @Tag("full")
    @ParameterizedTest(name = "{0}")
    @MethodSource("otherCasesWithNoSegment")
    void everyCase(Case test) throws IOException {
        checkOn17And21(test);
    }

    private String checkOn17And21(Case test) throws IOException {
        String classPath = BoundProgram.bindFor(17, test, out).compile();
        List<String> options = test.jvmOptions().orElse(List.of());

        assertPrints(test, java(17, options, classPath, "Check"));
        assertPrints(test, java(21, options, classPath + File.pathSeparator + launcher, "OnAVirtualThread"));
        return classPath;
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21})
    void theStressTest(int version) throws IOException {
        Case test = BoundProgram.resource("stress");
        String classPath = BoundProgram.bindFor(17, test, out).compile();

        Run run = java(version, List.of("-Djdk.virtualThreadScheduler.parallelism=8"), classPath, "Check");

        assertPrints(test, run);
        assertThat(run.stderr()).as("what reached no caller").doesNotContain("Exception");
    }

    @Test
    void theSameJarsRunFromTheModulePathAndShaded() throws IOException {
        Case test = new Case("objects-callbacks");
        List<String> path = Stream.of(
                        BoundProgram.bindFor(17, test, out).compile().split(File.pathSeparator, -1))
                .distinct()
                .toList();
        String modules = String.join(File.pathSeparator, path.subList(1, path.size()));
        String shaded = path.getFirst() + File.pathSeparator + shade(path.subList(1, path.size()));

        for (int version : List.of(17, 22)) {
            List<String> asModules = List.of("-p", modules, "--add-modules", "ALL-MODULE-PATH");
            assertPrints(
                    test, java(version, asModules, path.getFirst(), "Check", "dev.gatun.runtime,org.bytedeco.javacpp"));
            assertPrints(test, java(version, List.of(), shaded, "Check"));
        }
    }

    /** Drops the manifests, and with them any claim to be a multi-release jar. */
    private Path shade(List<String> jars) throws IOException {
        Path all = out.resolve("all.zip");
        try (FileSystem to = FileSystems.newFileSystem(all, Map.of("create", true))) {
            for (String jar : jars) {
                try (FileSystem from = FileSystems.newFileSystem(Path.of(jar));
                        Stream<Path> files = Files.walk(from.getPath("/"))) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        if (!file.startsWith("/META-INF")) {
                            Files.copy(file, Folders.withParent(to.getPath(file.toString())));
                        }
                    }
                }
            }
        }
        return all;
    }

    @Test
    void twoLoadersCallTheirOwnLambdas() throws IOException {
        Case test = BoundProgram.resource("safe-two-class-loaders");
        BoundProgram.bindFor(17, test, out).compile();

        assertPrints(
                test,
                FaultsTest.java(Require.java(17), Map.of(), out.resolve("check").toString(), List.of(), out));
    }

    @Test
    void callbacksAtExitNeitherAbortNorHang() throws IOException {
        Case test = BoundProgram.resource("safe-callbacks-at-exit");
        String classPath = BoundProgram.bindFor(17, test, out).compile();

        assertThat(Stream.of("log", "ticker")
                        .map(mode -> mode + " exit "
                                + FaultsTest.java(Require.java(17), Map.of(), classPath, List.of(), mode)
                                        .exitCode()))
                .containsExactlyElementsOf(test.expected().lines().toList());
    }

    @Test
    void onlyTheDefaultOutputHasSegments() throws IOException {
        Case test = new Case("core-primitive-pointers");
        Path global = Path.of("src/demo/global/demo.java");

        BoundProgram.bindFor(21, test, out.resolve("old"));
        BoundProgram.bind(test, out.resolve("new"), Map.of());

        assertThat(out.resolve("old").resolve(global)).content().doesNotContain("MemorySegment");
        assertThat(out.resolve("new").resolve(global)).content().contains("MemorySegment");
        assertThat(out.resolve("old/demo.api")).hasSameTextualContentAs(out.resolve("new/demo.api"));
        assertThat(WarmGatun.run(test.bindArguments("--out", out, "--release", 11))
                        .stderr())
                .contains("bindings need Java 17 or later");
    }

    private static Run java(int version, List<String> options, String classPath, String main) {
        return java(version, options, classPath, main, "ALL-UNNAMED");
    }

    private static Run java(int version, List<String> options, String classPath, String main, String nativeAccess) {
        List<Object> command =
                new ArrayList<>(List.of(Require.java(version), "--enable-native-access=" + nativeAccess));
        command.addAll(List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"));
        command.addAll(options);
        command.addAll(List.of("-cp", classPath, main));
        return Run.of(command, Map.of());
    }

    private static void assertPrints(Case test, Run run) throws IOException {
        assertThat(run.output()).as(test.name()).isEqualToNormalizingNewlines(test.expected());
    }
}

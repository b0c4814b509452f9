package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.JavaBuild;
import dev.gatun.build.RuntimeJars;
import dev.gatun.format.ApiFile;
import dev.gatun.toolchain.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * An API file that a release wrote opens whole. {@code stored} has one of each format for one header, and in {@code
 * N.members} what that release's jar offered. Neither is ever edited.
 */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
@Execution(ExecutionMode.CONCURRENT)
@ParameterizedClass(name = "format {0}")
@ValueSource(ints = {1, 2})
class StoredFilesTest {
    private static final Path STORED = Path.of("stored").toAbsolutePath();

    @Parameter
    int format;

    @TempDir
    Path folder;

    private Path stored;
    private Path file;

    @BeforeEach
    void copyTheFile() throws IOException {
        stored = STORED.resolve(format + ".api");
        file = Files.copy(stored, folder.resolve("demo.api"));
    }

    @Test
    void itsMigrationHasEveryMemberOfTheReleaseAndNoDifference() throws IOException {
        Path migrated = Files.writeString(folder.resolve("migrated.api"), ApiFile.write(ApiFile.read(stored)));

        assertThat(migrated).content().startsWith("gatun-api 3");
        assertThat(PublicMembers.of(ApiFile.read(migrated)))
                .hasSameElementsAs(Files.readAllLines(STORED.resolve(format + ".members")));
        assertThat(Gatun.run("diff", stored, migrated).output()).contains("No changes");
    }

    @Test
    void aBuildThatSkipsTheParserRunsItsProgram() throws IOException {
        build("\"skipParser\": true").output();

        assertThat(file).hasSameBinaryContentAs(stored);
        assertThat(runTheProgram()).isEqualTo(Files.readString(STORED.resolve("expected.txt")));
    }

    @Test
    void aBuildThatReadsTheHeadersSaysThatGatunChangedAndHowToAcceptIt() throws IOException {
        Run check = build("\"update\": false");

        assertThat(check.exitCode()).isOne();
        assertThat(check.stdout()).contains("Gatun has changed", "the headers have not", "-Dgatun.update");
        assertThat(file).hasSameBinaryContentAs(stored);

        build("\"update\": true, \"acceptBreaking\": true").output();

        assertThat(file).content().startsWith("gatun-api 3");
        assertThat(runTheProgram()).isEqualTo(Files.readString(STORED.resolve("expected.txt")));
    }

    @Test
    void itsNamesPinANewReading() throws IOException {
        Run next = Gatun.run(
                "bind",
                STORED.resolve("demo.hpp"),
                "-D",
                "NEXT",
                "--package",
                "locks",
                "--name",
                "demo",
                "--out",
                folder,
                "--run",
                STORED.resolve("Check.java"));

        assertThat(next.output()).isEqualTo(Files.readString(STORED.resolve("expected.txt")));
        assertThat(PublicMembers.of(ApiFile.read(file)))
                .contains(
                        "locks._Point",
                        "locks.Lock set_int(int)",
                        format == 1 ? "locks.Lock _clone()" : "locks.Lock clone()");
    }

    @Test
    void stubsAreBuiltFromIt() throws IOException {
        Gatun.run("stubs", STORED.resolve(format + "-gate.api"), "--name", "gate", "--return", "42", "--out", folder)
                .output();
        Path main = Files.writeString(
                folder.resolve("main.c"), "#include <gate.h>\nint main(void) { return gate_open(1); }");
        Path program = folder.resolve("main");
        Run.of(List.of(Require.program("gcc"), main, "-I" + STORED, "-L" + folder, "-lgate", "-o", program), Map.of())
                .output();

        assertThat(Run.of(List.of(program), Map.of("LD_LIBRARY_PATH", folder.toString()))
                        .exitCode())
                .isEqualTo(42);
    }

    private Run build(String mode) throws IOException {
        String request = """
                {"presets": ["%s"], "apiDirectory": "@", "buildDirectory": "@/build",
                 "sourceDirectory": "@/build/sources", "nativeDirectory": "@/build/natives", %s}
                """.replace("@", folder.toString()).formatted(STORED.resolve("demo.java"), mode);
        return Gatun.run("build-project", Files.writeString(folder.resolve("request.json"), request));
    }

    private String runTheProgram() throws IOException {
        Path sources = folder.resolve("build/sources");
        Path classes = folder.resolve("classes");
        List<Path> runtime = RuntimeJars.locate(Platform.host());
        Files.copy(STORED.resolve("Check.java"), sources.resolve("Check.java"));
        new JavaBuild(folder.resolve("javac"), runtime, 22).compile(sources, classes);
        String classPath = Stream.concat(runtime.stream(), Stream.of(classes, sources, folder.resolve("build/natives")))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        return Run.of(List.of(Gatun.JAVA, "--enable-native-access=ALL-UNNAMED", "-cp", classPath, "Check"), Map.of())
                .output();
    }
}

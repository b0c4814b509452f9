package dev.gatun.tests.platforms;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds {@code examples/gradle} with a Gradle that runs on Java 17. */
@Tag("platforms")
class GradleTest {
    private static final String LIBRARY = "org/example/greeter/linux-x86_64/libgatun_greeter.so";

    private Path project;

    @BeforeEach
    void copyTheExample(@TempDir Path folder) throws IOException {
        Require.program("gradle");
        Installation.generator();
        project = Repository.copy("examples/gradle", folder.resolve("a project"));
    }

    @Test
    void theExampleRunsAndIsBoundAgainOnlyWhenAHeaderChanges() throws IOException {
        assertThat(gradle("run").output()).contains("Hola, Panama", "Configuration cache entry stored");
        assertThat(project.resolve("greeter.api")).exists();
        assertThat(gradle("run").output())
                .contains("Reusing configuration cache", ":gatunBind UP-TO-DATE", "Hola, Panama");

        Files.writeString(project.resolve("src/main/cpp/greeter.hpp"), "inline int added() { return 1; }\n", APPEND);
        Run stopped = gradle("run");
        assertThat(stopped.exitCode()).isOne();
        assertThat(stopped.stderr()).contains("added", "gradle gatunBind -Dgatun.update");

        gradle("gatunUpdate").output();
        assertThat(project.resolve("greeter.api")).content().contains("added");

        Files.writeString(project.resolve("src/main/cpp/greeter.hpp"), "inline int later() { return 1; }\n", APPEND);
        gradle("jar", "-Dgatun.update").output();
        assertThat(project.resolve("greeter.api")).content().contains("later");
        assertThat(entries("greeter.jar"))
                .contains("org/example/greeter/Greeter.class", LIBRARY)
                .noneMatch(name -> name.endsWith(".java"));
    }

    @Test
    @Tag("full")
    void aClassifierJarIsBuiltForAnotherPlatform() throws IOException {
        addToTheScript("gatun { classifierJar = true }");

        assertThat(gradle("run").output()).contains("Hola, Panama");
        gradle("assemble", "-Pjavacpp.platform=windows-x86_64", "-Pgatun.update")
                .output();

        assertThat(entries("greeter.jar")).noneMatch(name -> name.matches(".*\\.(so|dll)"));
        assertThat(entries("greeter-linux-x86_64.jar")).contains(LIBRARY);
        assertThat(entries("greeter-windows-x86_64.jar"))
                .contains("org/example/greeter/windows-x86_64/gatun_greeter.dll")
                .doesNotContain(LIBRARY);
    }

    @Test
    @Tag("full")
    void aMisspeltPropertyIsRefused() {
        assertThat(gradle("jar", "-Pgatun.udpate").stderr()).contains("Did you mean 'gatun.update'?");
    }

    @Test
    @Tag("zlib")
    @Tag("full")
    void aConsumerChoosesItsClassifiers() throws IOException {
        Installation.withZlib();
        String version = Installation.zlibJar("").getParent().getFileName().toString();
        Files.writeString(project.resolve("build.gradle.kts"), """
                plugins {
                    java
                    id("dev.gatun.platform") version "0.1.0-SNAPSHOT"
                }
                dependencies { implementation("dev.gatun:zlib-platform:%s") }
                tasks.register("jars") {
                    val jars: FileCollection = configurations.runtimeClasspath.get()
                    doLast { jars.forEach { println("jar " + it.name) } }
                }
                """.formatted(version));

        assertThat(classifiers()).hasSize(8);
        assertThat(classifiers("-Pjavacpp.platform=macosx-arm64"))
                .containsExactly("javacpp macosx-arm64", "zlib macosx-arm64");
        addToTheScript("gatunPlatform { classifiers = setOf(\"linux-arm64\", \"windows-x86_64\") }");
        assertThat(classifiers())
                .containsExactly(
                        "javacpp linux-arm64", "javacpp windows-x86_64", "zlib linux-arm64", "zlib windows-x86_64");
    }

    private List<String> classifiers(String... options) {
        String nativeJar = "jar (\\w+)-.*-((?:linux|macosx|windows)-\\w+)\\.jar";
        return gradle("jars", options)
                .output()
                .lines()
                .filter(line -> line.matches(nativeJar))
                .map(line -> line.replaceFirst(nativeJar, "$1 $2"))
                .sorted()
                .toList();
    }

    private void addToTheScript(String line) throws IOException {
        Files.writeString(project.resolve("build.gradle.kts"), line + "\n", APPEND);
    }

    private List<String> entries(String jar) throws IOException {
        try (ZipFile zip =
                new ZipFile(project.resolve("build/libs").resolve(jar).toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    /** No daemon outlives the test, so each run pays for a start. */
    private Run gradle(String task, String... options) {
        return Gradle.run(project, task, options);
    }
}

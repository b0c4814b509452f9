package dev.gatun.tests.platforms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Folders;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import dev.gatun.toolchain.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Publishes {@code examples/sdk} and what {@code gatun init} writes, and uses the result as someone else would. */
@Tag("platforms")
class SdkTest {
    private static final String RELEASED = "org/example/tolls/1.0/tolls-1.0";

    @TempDir
    Path folder;

    @BeforeAll
    static void install() throws IOException {
        Require.program("cmake");
        Installation.generator();
    }

    private String toRepository() {
        return "-DaltDeploymentRepository=test::" + folder.resolve("repository").toUri();
    }

    private Maven example() throws IOException {
        return Maven.onThisJdk(Repository.copy("examples/sdk", folder.resolve("sdk")));
    }

    @Test
    @Tag("full")
    void oneCommandDeploysEveryPlatformForAnyConsumer() throws IOException {
        Require.program("gpg");
        Map<String, String> variables = Map.of(
                "JAVA_HOME",
                System.getProperty("java.home"),
                "GNUPGHOME",
                Files.createDirectory(folder.resolve("keys")).toString());
        Run.of(List.of("gpg", "--batch", "--passphrase", "", "--quick-generate-key", "test@example.org"), variables)
                .output();
        Maven sdk = new Maven(example().folder(), variables);
        assertThat(Files.readAllLines(sdk.folder().resolve("pom.xml"))).hasSizeLessThanOrEqualTo(30);

        String log = sdk.run("deploy", toRepository(), "-Dmaven.install.skip", "-Dgatun.signingKey=test@example.org")
                .output();

        Path repository = folder.resolve("repository");
        assertThat(log).contains("Tests run: 1, Failures: 0").doesNotContain("[WARNING]");
        assertThat(repository.resolve(RELEASED + ".pom"))
                .content()
                .contains("The tolls authors", "<scm>")
                .doesNotContain("gatun.dev", "<parent>");
        try (Stream<Path> files = Files.walk(repository)) {
            List<Path> published = files.filter(file -> file.toString().matches(".*\\.(jar|pom)"))
                    .toList();
            assertThat(published).hasSize(12);
            published.forEach(file -> Run.of(List.of("gpg", "--verify", file + ".asc", file), variables)
                    .output());
        }
        Run.of(List.of("gpgconf", "--kill", "gpg-agent"), variables).output();
        for (Platform target : Platform.BASES) {
            assertThat(filesOf(repository.resolve(RELEASED + "-" + target.classifier() + ".jar"))
                            .keySet())
                    .contains("META-INF/licenses/NOTICE")
                    .filteredOn(name -> name.startsWith("org/"))
                    .allMatch(name -> name.contains("/" + target.classifier() + "/"))
                    .anyMatch(name -> name.contains("rates"));
        }
        assertThat(filesOf(repository.resolve(RELEASED + "-javadoc.jar")))
                .hasEntrySatisfying(
                        "org/example/tolls/Ledger.html",
                        page -> assertThat(page).contains("its weight"))
                .allSatisfy((name, page) -> assertThat(name.endsWith(".html") ? page : "")
                        .as(name)
                        .doesNotContainPattern("\\$(?!Library\")\\w"));
        runConsumer(repository);
    }

    private void runConsumer(Path repository) throws IOException {
        Path project = Repository.copy("generator/tests/projects/sdk-consumer", folder.resolve("consumer"));
        Folders.delete(Maven.LOCAL_REPOSITORY.resolve("org/example/tolls"));
        Folders.delete(Maven.LOCAL_REPOSITORY.resolve("org/example/tolls-platform"));
        List<Path> classPath = Maven.onThisJdk(project).compile("-Dsdk.repository=" + repository.toUri());
        String expected = "5250 Ancon\nGhost weighs less than nothing\n";

        for (Jvm jvm : List.of(
                Jvm.of(Platform.host()),
                new Jvm(Platform.host(), Require.java(17), Map.of()),
                Jvm.of(Platform.WINDOWS_X86_64),
                Jvm.of(Platform.LINUX_ARM64))) {
            assertThat(jvm.run(classPath, "app.Main").output())
                    .as(jvm.toString())
                    .isEqualTo(expected);
        }

        List<Path> narrowed = Maven.onThisJdk(project)
                .compile("-Dsdk.repository=" + repository.toUri(), "-Djavacpp.platform=linux-x86_64");
        assertThat(narrowed).noneMatch(jar -> jar.toString().contains("arm64"));
        Path image = folder.resolve("image");
        String modules = narrowed.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        Run.of(
                        List.of(
                                Gatun.JAVA.resolveSibling("jlink"),
                                "-p",
                                modules,
                                "--add-modules",
                                "ALL-MODULE-PATH",
                                "--output",
                                image),
                        Map.of())
                .output();
        assertThat(Run.of(
                                List.of(
                                        image.resolve("bin/java"),
                                        "--enable-native-access=dev.gatun.runtime,org.bytedeco.javacpp",
                                        "--add-modules",
                                        "ALL-SYSTEM",
                                        "-m",
                                        "app/app.Main"),
                                Map.of())
                        .output())
                .isEqualTo(expected);
    }

    @Test
    @Tag("full")
    void jarsFromOtherMachinesAreTakenOnlyIfTheyHaveTheSameApi() throws IOException {
        Maven sdk = example();
        String two = "-Dgatun.platforms=linux-x86_64,linux-arm64";
        Path jars = Files.createDirectory(folder.resolve("jars"));
        sdk.run("gatun:update", two).output();
        assertThat(sdk.run("deploy", toRepository(), two, "-Djavacpp.platform=linux-arm64", "-DskipTests")
                        .stdout())
                .contains("one platform of several");
        sdk.run("package", two, "-Djavacpp.platform=linux-arm64", "-DskipTests").output();
        Files.copy(sdk.folder().resolve("target/tolls-1.0-linux-arm64.jar"), jars.resolve("tolls-1.0-linux-arm64.jar"));

        assertThat(sdk.run("package", two, "-Dgatun.nativeJars=" + jars).output())
                .doesNotContain("for linux-arm64");

        Files.writeString(
                sdk.folder().resolve("native/include/tolls.hpp"),
                "inline int added() { return 1; }\n",
                StandardOpenOption.APPEND);
        assertThat(sdk.run("deploy", toRepository(), two, "-Dgatun.nativeJars=" + jars, "-Dgatun.update")
                        .stdout())
                .contains("tolls-1.0-linux-arm64.jar comes from another tolls.api", "BUILD FAILURE");
        assertThat(folder.resolve("repository")).doesNotExist();
    }

    @Test
    void initWritesAProjectWhoseFirstTestPasses() throws IOException {
        Path library = Repository.copy("examples/sdk/native", folder.resolve("native"));
        List<Object> init = List.of(
                "init", "tolls.hpp", "--cmake", "tolls", "--cmake-project", library, "--out", folder.resolve("java"));
        Gatun.run(init, Map.of()).output();

        assertThat(Maven.onThisJdk(folder.resolve("java")).run("package").output())
                .contains("Tests run: 1, Failures: 0");

        assertThat(folder.resolve(
                        "java/target/tolls-1.0-SNAPSHOT-" + Platform.host().classifier() + ".jar"))
                .exists();
        assertThat(Gatun.run(init, Map.of()).stderr()).contains("pom.xml exists already");
    }

    @Test
    void initPassesTheStyleOn() throws IOException {
        Path header = Files.writeString(folder.resolve("lock.h"), "int lk_depth(void);");

        Gatun.run("init", header, "--style", "java", "--prefix", "lk_", "--out", folder)
                .output();

        assertThat(folder.resolve("src/main/java/org/example/lock/presets/lock.java"))
                .content()
                .contains("@Style(value = \"java\", prefixes = \"lk_\")");
    }

    @Test
    @Tag("full")
    void gradlePublishesTheSame() throws IOException {
        Path library = Repository.copy("examples/sdk/native", folder.resolve("native"));
        Path project = folder.resolve("java");
        Gatun.run("init", "tolls.hpp", "--cmake", "tolls", "--cmake-project", library, "--gradle", "--out", project)
                .output();
        Path script = project.resolve("build.gradle.kts");
        Files.writeString(
                script,
                Files.readString(script)
                                .replace("group = \"org.example.tolls\"", "group = \"org.example\"")
                                .replace("\"1.0-SNAPSHOT", "\"1.0")
                                .replace("\"linux-x86_64\"", "\"linux-x86_64\", \"linux-arm64\", \"windows-x86_64\"")
                        + "publishing { repositories { maven(\""
                        + folder.resolve("repository").toUri() + "\") } }\n");

        Gradle.run(project, "test", "publish").output();

        runConsumer(folder.resolve("repository"));
    }

    private static Map<String, String> filesOf(Path jar) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.isDirectory()).toList()) {
                files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1));
            }
        }
        return files;
    }
}

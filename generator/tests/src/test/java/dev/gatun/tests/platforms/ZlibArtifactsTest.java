package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.Gatun;
import dev.gatun.tests.Run;
import dev.gatun.toolchain.Platform;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code mvn install -Djavacpp.platform=P} leaves in the local repository, and a project that depends on it. */
@Tag("platforms")
@Tag("zlib")
@Tag("full")
class ZlibArtifactsTest {
    private static final String LICENSE = "META-INF/licenses/zlib/LICENSE";
    private static Maven clone;

    @TempDir
    Path temp;

    @BeforeAll
    static void install() throws IOException {
        clone = Installation.withZlib();
    }

    private static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private static Run buildZlib(String... options) {
        Stream<String> common = Stream.of("verify", "--projects", "presets/zlib,platform/zlib");
        return clone.run(Stream.concat(common, Stream.of(options)).toArray(String[]::new));
    }

    @Test
    void everyTargetGivesTheSameJavaJar() {
        for (Platform target : Installation.TARGETS) {
            assertThat(Installation.classesBuiltFor(target))
                    .hasSameBinaryContentAs(Installation.classesBuiltFor(Platform.LINUX_X86_64));
        }
        assertThat(clone.folder().resolve("presets/zlib/zlib.api"))
                .hasSameBinaryContentAs(Repository.ROOT.resolve("presets/zlib/zlib.api"));
    }

    @Test
    void eachClassifierHoldsItsOwnLibrariesAndTheLicence() throws IOException {
        for (Platform target : Installation.TARGETS) {
            String folder = "dev/gatun/zlib/" + target.classifier() + "/";
            List<String> entries = entries(Installation.zlibJar(target.classifier()));

            assertThat(entries).contains(LICENSE, folder + target.libraryFileName("gatun_zlib"));
            assertThat(entries)
                    .filteredOn(name -> name.startsWith("dev/") && !name.endsWith("/"))
                    .as("the index, the digest, the shim, the JNI library, and zlib where it is not linked statically")
                    .hasSize(target.os() == Platform.Os.LINUX ? 4 : 5)
                    .allMatch(name -> name.startsWith(folder));
        }
    }

    @Test
    void theJavaJarIsAModuleWithItsApiFileAndDocumentedSources() throws IOException {
        Path jar = Installation.zlibJar("");
        assertThat(entries(jar)).contains(LICENSE, "dev/gatun/zlib/zlib.api");
        ModuleDescriptor module =
                ModuleFinder.of(jar).find("dev.gatun.zlib").orElseThrow().descriptor();
        assertThat(module.exports()).map(ModuleDescriptor.Exports::source).contains("dev.gatun.zlib.global");

        try (FileSystem sources = FileSystems.newFileSystem(Installation.zlibJar("sources"))) {
            assertThat(sources.getPath("dev/gatun/zlib/z_stream.java"))
                    .content()
                    .contains("next input byte");
            assertThat(sources.getPath(LICENSE)).content().contains("Mark Adler");
        }
    }

    @Test
    void theMacLibrariesPassTheLoadersChecks() throws IOException, NoSuchAlgorithmException {
        MachO.assertLoadable(Installation.zlibJar("macosx-arm64"), "dev/gatun/zlib/macosx-arm64/zlib.libraries", temp);
    }

    @ParameterizedTest
    @ValueSource(strings = {"linux-x86_64", "windows-x86_64", "linux-arm64"})
    void thePresetsOwnTestsPass(Platform target) {
        Jvm.of(target);
        String log = buildZlib(
                        "-Djavacpp.platform=" + target.classifier(), target.isHost() ? "-P!emulate" : "-Pemulate")
                .output();

        assertThat(log).containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0, Skipped: 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Djavacpp.platform=linux-x86_64-cuda", "-Djavacpp.platform.extension=-cuda"})
    void bothSpellingsOfAnExtensionBuild(String option) throws IOException {
        Path jar = clone.folder().resolve("presets/zlib/target/zlib-linux-x86_64-cuda.jar");
        Files.deleteIfExists(jar);

        assertThat(buildZlib(option).output()).contains("Failures: 0");
        assertThat(entries(jar)).contains("dev/gatun/zlib/linux-x86_64/libgatun_zlib.so");
    }

    @Test
    void aSecondBuildGeneratesNothing() {
        buildZlib("-Djavacpp.platform=linux-x86_64", "-DskipTests").output();

        assertThat(buildZlib("-Djavacpp.platform=linux-x86_64", "-DskipTests").output())
                .contains("are up to date")
                .doesNotContainPattern("Building jar: .*zlib-linux-x86_64");
    }

    @Test
    void aMisspeltPlatformIsAnError() {
        Run run = buildZlib("-Djavacpp.platform=macos-arm64");

        assertThat(run.exitCode()).isNotZero();
        assertThat(run.stdout() + run.stderr()).contains("Did you mean 'macosx-arm64'?");
    }

    @Test
    void aProjectNeedsOnlyThePlatformArtifact() throws IOException {
        Maven sample = Maven.onThisJdk(Repository.copy("presets/zlib/samples", temp));
        List<Path> everywhere = sample.compile();
        for (Platform target : List.of(Platform.host(), Platform.WINDOWS_X86_64)) {
            assertThat(Jvm.of(target).run(everywhere, "RoundTrip").output()).contains("Restored: true");
        }

        List<Path> forMac = sample.compile("-Djavacpp.platform=macosx-arm64");
        assertThat(forMac)
                .map(jar -> jar.getFileName().toString())
                .filteredOn(name -> name.matches(".*(linux|macosx|windows).*"))
                .hasSize(2)
                .allMatch(name -> name.endsWith("-macosx-arm64.jar"));
        assertThat(Jvm.of(Platform.host()).run(forMac, "RoundTrip").stderr())
                .contains("zlib has no native library for linux-x86_64", "zlib-platform");
    }

    @Test
    void theSampleRunsFromTheModulePath() throws IOException {
        List<Path> path = new ArrayList<>(
                Maven.onThisJdk(Repository.copy("presets/zlib/samples", temp)).compile());
        Path classes = path.removeFirst();
        String modules = path.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));

        Run run = Run.of(
                List.of(
                        Gatun.JAVA,
                        "--enable-native-access=dev.gatun.runtime,org.bytedeco.javacpp",
                        "-p",
                        modules,
                        "--add-modules",
                        "ALL-MODULE-PATH",
                        "-cp",
                        classes,
                        "RoundTrip"),
                Map.of());
        assertThat(run.output()).contains("Restored: true");
        assertThat(run.stderr()).doesNotContain("restricted method");
    }
}

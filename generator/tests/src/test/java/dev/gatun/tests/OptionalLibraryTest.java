package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.JavaBuild;
import dev.gatun.toolchain.Binaries;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** A preset with a stubbable library, which a made-up toolkit has: both of its builds, and the choice between them. */
@Execution(ExecutionMode.CONCURRENT)
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class OptionalLibraryTest {
    private static final Path PROJECT = Path.of("projects/optional").toAbsolutePath();
    private static final String PLAIN = "linux-x86_64";
    private static final String CUDA = "linux-x86_64-cuda";

    @TempDir
    static Path temp;

    private static Path toolkit;
    private static Run plainBuild;
    private static Run cudaBuild;

    @BeforeAll
    static void build() throws IOException {
        toolkit = temp.resolve("a toolkit");
        Files.copy(
                StubsTest.PROJECT.resolve("device.h"),
                Files.createDirectories(toolkit.resolve("include")).resolve("device.h"));
        library(PROJECT.resolve("device.cpp"), toolkit.resolve("lib64/libdevice.so.3"));
        plainBuild = bind(PLAIN, toolkit, temp.resolve(PLAIN));
        cudaBuild = bind(CUDA, toolkit, temp.resolve(CUDA));
        plainBuild.output();
        cudaBuild.output();
        Files.copy(
                PROJECT.resolve("Check.java"),
                Files.createDirectory(temp.resolve("src")).resolve("Check.java"));
        new JavaBuild(temp.resolve("javac"), commonJars(), 22).compile(temp.resolve("src"), temp.resolve("classes"));
    }

    private static void library(Path source, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Run.of(
                        List.of(
                                Require.program("g++"),
                                "-shared",
                                "-fPIC",
                                "-I" + toolkit.resolve("include"),
                                source,
                                "-Wl,-soname," + file.getFileName(),
                                "-o",
                                file),
                        Map.of())
                .output();
    }

    private static Run bind(String classifier, Path cudaHome, Path out) {
        return Gatun.run(
                List.of("bind", "--preset", PROJECT.resolve("App.java"), "--platform", classifier, "--out", out),
                Map.of("CUDA_HOME", cudaHome.toString()));
    }

    private static Path jar(String classifier) {
        return temp.resolve(classifier).resolve("app-" + classifier + ".jar");
    }

    private static List<Path> commonJars() throws IOException {
        try (Stream<Path> files = Files.list(temp.resolve(PLAIN))) {
            return files.filter(file -> file.toString().endsWith(".jar") && !file.equals(jar(PLAIN)))
                    .toList();
        }
    }

    private static String check(String mode, Map<String, String> environment, String... classifiers)
            throws IOException {
        List<Path> path = new ArrayList<>(commonJars());
        path.add(temp.resolve("classes"));
        Stream.of(classifiers).map(OptionalLibraryTest::jar).forEach(path::add);
        String classPath = path.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        return Run.of(
                        List.of(
                                Gatun.JAVA,
                                "-XX:TieredStopAtLevel=1",
                                "-Dorg.bytedeco.javacpp.cachedir=" + temp.resolve("cache"),
                                "-Dgatun.cuda=" + mode,
                                "-cp",
                                classPath,
                                "Check"),
                        environment)
                .output();
    }

    /** Returns the variables of a machine that has the library, and a driver that finds this many devices. */
    private static Map<String, String> installed(Path folder, int devices) throws IOException {
        Path source = Files.writeString(folder.resolve("driver.cpp"), """
                extern "C" int cuInit(unsigned) { return %d; }
                extern "C" int cuDeviceGetCount(int* count) { return *count = %d, 0; }
                """.formatted(devices == 0 ? 100 : 0, devices));
        library(source, folder.resolve("libcuda.so.1"));
        return Map.of("CUDA_HOME", toolkit.toString(), "LD_LIBRARY_PATH", folder.toString());
    }

    private static List<String> libraries(String classifier) throws IOException {
        try (ZipFile jar = new ZipFile(jar(classifier).toFile())) {
            return jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.contains(".so") && !name.endsWith("libgatun-jni.so"))
                    .map(name -> name.replaceFirst(".*/", ""))
                    .toList();
        }
    }

    @Test
    void eachBuildSaysWhatItUsedAndWhy() throws IOException {
        assertThat(plainBuild.stderr()).contains("Real: none. Stubbed: device, because linux-x86_64 is not " + CUDA);
        assertThat(libraries(PLAIN)).containsExactlyInAnyOrder("libdevice.so.3", "libgatun_app.so");

        assertThat(cudaBuild.stderr()).contains("Real: device, in " + toolkit + " (CUDA_HOME). Stubbed: none.");
        assertThat(libraries(CUDA)).containsExactly("libgatun_app.so");
    }

    @Test
    void aBuildForCudaFailsWithoutIt(@TempDir Path out) {
        Run run = bind(CUDA, out.resolve("nowhere"), out);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.stderr())
                .contains("device (libdevice.so.3, device.h)", "(CUDA_HOME, which does not exist)", "Install them");
    }

    @Test
    void withoutTheLibraryThePlainClassifierServesAndSaysWhy() throws IOException {
        assertThat(check("auto", Map.of(), PLAIN, CUDA))
                .startsWith("STUBBED (linux-x86_64)")
                .contains("libdevice.so.3 is not installed", "gpu false, cpu 42, from C++ -100")
                .contains(
                        "device_count(int*) is not available on linux-x86_64: this build has only a stub, and the real one is in "
                                + CUDA);
    }

    @Test
    void theClassifierForCudaIsPreferredWithOrWithoutADevice(@TempDir Path folder) throws IOException {
        assertThat(check("auto", installed(folder, 0), PLAIN, CUDA))
                .startsWith("NO_DEVICE (linux-x86_64-cuda)")
                .contains("CUDA error 100", "gpu false, cpu 42, from C++ 2", "from Java 0");
        assertThat(check("auto", installed(folder, 1), PLAIN, CUDA))
                .startsWith("REAL (linux-x86_64-cuda)")
                .contains("gpu true");
    }

    @Test
    void aStubDoesNotShadowTheRealLibrary() throws IOException {
        assertThat(check("auto", Map.of("CUDA_HOME", toolkit.toString()), PLAIN))
                .contains("STUBBED", "is not on the class path", "from C++ 2");
    }

    @Test
    void aStubIsNotTakenForTheRealLibrary(@TempDir Path folder) throws IOException {
        Gatun.run(
                        "stubs",
                        StubsTest.PROJECT.resolve("device.h"),
                        "--name",
                        "device",
                        "--soversion",
                        "3",
                        "--out",
                        folder)
                .output();
        assertThat(Binaries.linkage(folder.resolve("libdevice.so")).name()).contains("libdevice.so.3");

        assertThat(check("auto", Map.of("LD_LIBRARY_PATH", folder.toString()), PLAIN, CUDA))
                .contains("STUBBED", "libdevice.so.3 is a stub");
    }

    @Test
    void thePropertyForcesEitherChoice() throws IOException {
        assertThat(check("off", Map.of("CUDA_HOME", toolkit.toString()), PLAIN, CUDA))
                .contains("STUBBED", "gatun.cuda is off");
        assertThat(check("on", Map.of(), PLAIN, CUDA)).contains("MISSING", "gatun.cuda is on", "libdevice.so.3");
        assertThat(check("yes", Map.of(), PLAIN, CUDA)).contains("MISSING", "Use auto, on or off");
    }

    @Test
    void withNothingToFallBackOnTheStatusSaysWhatToAdd() throws IOException {
        assertThat(check("auto", Map.of(), CUDA))
                .contains("MISSING", "put the classifier linux-x86_64 of app on the class path");
    }
}

package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gatun.build.Folders;
import dev.gatun.format.ApiFile;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cuda preset and {@code examples/optional-gpu}: stubbed for every target, and built against the real CUDA. */
@Tag("platforms")
@Tag("cuda")
@Tag("full")
class CudaArtifactsTest {
    private static final String CUDA = "linux-x86_64-cuda";
    private static final String EXAMPLE = "examples/optional-gpu";
    private static final String PROJECTS = "--projects=presets,presets/cuda,platform,platform/cuda," + EXAMPLE;
    private static final String ON_THE_CPU = "cpu: [12.0, 24.0, 36.0]";

    private static Maven clone;
    private static String cudaLog;
    private static List<Path> samples;

    @TempDir
    static Path temp;

    @BeforeAll
    static void install() throws IOException {
        Require.program("nvcc");
        clone = Installation.generator();
        for (Platform target : Installation.TARGETS) {
            // Every target has the same classes, which are many, so only the first compiles them.
            boolean compiled = !target.equals(Installation.TARGETS.getFirst());
            clone.run(
                            "install",
                            PROJECTS,
                            "-Djavacpp.platform=" + target.classifier(),
                            "-Dmaven.test.skip",
                            "-Dmaven.source.skip",
                            "-Dmaven.main.skip=" + compiled)
                    .output();
            if (!target.isHost()) {
                // The next build would remove these.
                Path libraries = Path.of("org/example/saxpy", target.classifier());
                Files.move(
                        clone.folder().resolve(EXAMPLE + "/target/classes").resolve(libraries),
                        Folders.withParent(crossBuilt().resolve(libraries)));
            }
        }
        cudaLog = clone.run("install", PROJECTS, "-Djavacpp.platform=" + CUDA).output();
        samples = Maven.onThisJdk(Repository.copy("presets/cuda/samples", temp.resolve("samples")))
                .compile();
    }

    private static Path crossBuilt() {
        return temp.resolve("cross-built");
    }

    private static Path pinned() {
        return clone.folder().resolve("presets/cuda/cppbuild/" + CUDA);
    }

    private static Path libraries(String classifier) {
        return clone.folder().resolve("presets/cuda/target/native/" + classifier + "/dev/gatun/cuda/" + classifier);
    }

    /** Runs the preset's tests as they were compiled, and builds nothing. */
    private static String presetTests(Map<String, String> environment, String... options) {
        Stream<String> goals = Stream.of("initialize", "surefire:test", "--projects=presets/cuda");
        return new Maven(clone.folder(), environment)
                .run(Stream.concat(goals, Stream.of(options)).toArray(String[]::new))
                .output();
    }

    private static String example(Platform target, String mode) {
        List<Path> path = new ArrayList<>(List.of(clone.folder().resolve(EXAMPLE + "/target/classes"), crossBuilt()));
        path.addAll(samples);
        return Jvm.of(target)
                .run(path, "org.example.Main", "-Dgatun.cuda=" + mode)
                .output();
    }

    @Test
    void theRealLibrariesAreLinkedAndCalledButNotBundled() throws IOException {
        assertThat(cudaLog)
                .containsPattern("Real: cudart(, \\w+){7}, in " + Pattern.quote(pinned().toString()))
                .contains("Stubbed: none")
                .containsPattern("Failures: 0, Errors: 0, Skipped: 0.*RealLibrariesTest");
        try (Stream<Path> files = Files.list(libraries(CUDA))) {
            assertThat(files.map(file -> file.getFileName().toString()).filter(name -> name.contains(".so")))
                    .hasSize(9)
                    .allMatch(name -> name.matches("libgatun(_.*|-jni.so)"));
        }
    }

    @Test
    void theOtherSpellingIsTheSameBuild() throws IOException {
        Path jar = clone.folder().resolve("presets/cuda/target/cuda-" + CUDA + ".jar");
        Files.delete(jar);

        assertThat(clone.run("package", PROJECTS, "-Djavacpp.platform.extension=-cuda", "-DskipTests")
                        .output())
                .contains("The bindings for " + CUDA + " are up to date");
        assertThat(jar).exists();
    }

    @ParameterizedTest
    @CsvSource({
        "cudart, libcudart.so.13, cuda_runtime_api.h",
        "cublas, libcublas.so.13, cublas_api.h",
        "nvrtc, libnvrtc.so.13, nvrtc.h",
        "cusparse, libcusparse.so.12, cusparse.h",
        "cusolver, libcusolver.so.12, cusolverDn.h cusolverSp.h cusolverRf.h",
        "cufile, libcufile.so.0, cufile.h",
        "nccl, libnccl.so.2, nccl.h"
    })
    void nearlyEveryFunctionIsBoundAndStubbed(String name, String soname, String headers) throws IOException {
        Path target = name.equals("nccl") ? pinned() : pinned().resolve("targets/x86_64-linux");
        Set<String> real = Binaries.exports(target.resolve("lib").resolve(soname));
        StringBuilder text = new StringBuilder();
        for (String header : headers.split(" ", -1)) {
            text.append(Files.readString(target.resolve("include").resolve(header)));
        }
        Set<String> declared = Pattern.compile("(\\w+)\\s*\\(")
                .matcher(text.toString().replaceAll("(?s)/\\*.*?\\*/", ""))
                .results()
                .map(match -> match.group(1))
                .filter(real::contains)
                .collect(Collectors.toSet());
        Set<String> bound = ApiFile.read(Repository.ROOT.resolve("presets/cuda/" + name + ".api")).entries().stream()
                .map(entry -> entry.declaration().key().replaceAll("^#|\\(.*", ""))
                .filter(declared::contains)
                .collect(Collectors.toSet());
        System.out.println(name + ": " + bound.size() + " of " + declared.size() + " functions are bound");

        assertThat(100.0 * bound.size() / declared.size()).isGreaterThanOrEqualTo(98);
        Path stub = libraries("linux-x86_64").resolve(soname);
        assertThat(Binaries.linkage(stub).name()).contains(soname);
        assertThat(Binaries.exports(stub))
                .containsAll(bound.stream()
                        .filter(function -> !function.equals("cuFileDriverClose"))
                        .toList());
    }

    @Test
    void theOtherClassifiersNeedNoDownload() throws IOException, NoSuchAlgorithmException {
        assertThat(pinned().getParent().toFile().list()).containsExactly(CUDA);
        assertThat(libraries("windows-x86_64").resolve("cudart64_13.dll")).exists();
        assertThat(Binaries.exports(libraries("macosx-arm64").resolve("libcusparse.12.dylib")))
                .contains("_cusparseCreate");
        MachO.assertLoadable(libraries("macosx-arm64").resolve("cudart.libraries"));
        MachO.assertLoadable(crossBuilt().resolve("org/example/saxpy/macosx-arm64/saxpy.libraries"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"linux-x86_64", "windows-x86_64"})
    void withStubsTheCpuHalfWorksAndTheRestSaysWhyNot(Platform target) {
        assertThat(example(target, "off"))
                .startsWith("STUBBED")
                .contains(ON_THE_CPU, "Executors left on GPU 0: 0")
                .contains(
                        "NativeUnavailableException: saxpy::CudaExecutor::CudaExecutor(int) is not available on "
                                + target.classifier(),
                        CUDA);

        assertThat(presetTests(
                        Map.of(),
                        "-Djavacpp.platform=" + target.classifier(),
                        target.isHost() ? "-P!emulate" : "-Pemulate"))
                .containsPattern("Failures: 0, Errors: 0, Skipped: 0.*StubsTest")
                .containsPattern("Failures: 0, Errors: 0, .*DirectFileTest")
                // A class whose every test was skipped has one number twice.
                .doesNotContainPattern("Tests run: (\\d+), .*Skipped: \\1, .*DirectFileTest");
    }

    @Test
    void theExampleBuiltForCudaRunsWithOrWithoutADriver() {
        assertThat(example(Platform.host(), "auto"))
                .contains("(" + CUDA + ")", ": [12.0, 24.0, 36.0]", "Executors left on GPU 0: 0");
    }

    @Test
    void theExamplesKernelGivesTheCpusAnswer() {
        String output = example(Platform.host(), "auto");
        assumeTrue(
                output.startsWith("REAL"),
                () -> "needs a GPU: " + output.lines().findFirst().orElseThrow());

        assertThat(output).contains("cuda:0: [12.0, 24.0, 36.0]", "cuda:0 is there");
    }

    @Test
    void theSamplesNeedOnlyThePlatformArtifact() {
        Jvm jvm = Jvm.of(Platform.host());

        assertThat(samples).anyMatch(jar -> jar.toString().endsWith(CUDA + ".jar"));
        assertThat(jvm.run(samples, "DeviceQuery").output())
                .containsPattern("cudart: \\w+ \\(" + CUDA)
                .contains("GPUs: ");
        assertThat(jvm.run(samples, "FileRoundTrip").output()).contains("Gatun is a lake. Gatun");
        assertThat(jvm.run(samples, "SparseSolve", "-Dgatun.cuda=off").output()).contains("This needs a GPU. STUBBED");
    }

    @Test
    void directFileNeedsNoNativeAccessOfItsOwnOnTheModulePath() {
        String modules = samples.stream().skip(1).map(Path::toString).collect(Collectors.joining(File.pathSeparator));

        Run run = Run.of(
                List.of(
                        Gatun.JAVA,
                        "--enable-native-access=dev.gatun.runtime,org.bytedeco.javacpp",
                        "-p",
                        modules,
                        "--add-modules",
                        "ALL-MODULE-PATH",
                        "-cp",
                        samples.getFirst(),
                        "FileRoundTrip"),
                Map.of());

        assertThat(run.output()).contains("Gatun is a lake. Gatun");
        assertThat(run.stderr()).doesNotContain("restricted method");
    }

    @Test
    void directFileTakesItsDeviceRoutesWithAPretendDriver() {
        Path driver = temp.resolve("libcuda.so.1");
        Path log = temp.resolve("calls.txt");
        Run.of(
                        List.of(
                                Require.program("gcc"),
                                "-shared",
                                "-fPIC",
                                "-Wl,-soname,libcuda.so.1",
                                "-o",
                                driver,
                                "projects/cuda/pretend_gpu.c"),
                        Map.of())
                .output();

        assertThat(presetTests(
                        Map.of("LD_PRELOAD", driver.toString(), "PRETEND_GPU_LOG", log.toString()),
                        "-Djavacpp.platform=" + CUDA,
                        "-Dtest=DirectFileTest"))
                .containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0, Skipped: 0.*DirectFileTest");
        assertThat(log).content().contains("cuFileRead", "cuFileWrite");
    }

    @Test
    void aLinkThatLeavesOutCusparseNamesIt() {
        Run run = Gatun.run(
                List.of(
                        "bind",
                        "projects/cuda/solver.hpp",
                        "--platform",
                        CUDA,
                        "-l",
                        "cusolver",
                        "--package",
                        "s",
                        "--name",
                        "s",
                        "--out",
                        temp.resolve("solver")),
                Map.of("CUDA_HOME", pinned().toString()));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.stderr())
                .contains("cusparseCreateMatDescr is in libcusparse: add -l cusparse (needed by prepare())");
    }

    @Test
    void aPresetThatInheritsCudartLinksToItsStub() throws IOException {
        Path jar = clone.folder().resolve("presets/cuda/target/cuda.jar");
        Path out = temp.resolve("heir");

        Run run = Gatun.run(
                List.of(
                        "bind",
                        "--preset",
                        "projects/cuda/Heir.java",
                        "--inherit",
                        jar,
                        "--out",
                        out,
                        "--run",
                        "projects/cuda/CheckHeir.java"),
                Map.of("CUDA_HOME", pinned().toString()));

        assertThat(run.stderr()).contains("Stubbed: cudart");
        assertThat(run.output())
                .as("the real runtime, which the stub must not shadow")
                .isEqualTo("STUBBED 13000\n");
        try (FileSystem natives = FileSystems.newFileSystem(out.resolve("heir-linux-x86_64.jar"))) {
            assertThat(natives.getPath("heir/linux-x86_64/libcudart.so.13")).exists();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "macosx-arm64, on, has no CUDA for macosx-arm64",
        "linux-x86_64-cuda, off, never holds stubs",
    })
    void aModeThatCannotHoldIsAnError(String classifier, String mode, String message) {
        Run run = clone.run(
                "generate-sources",
                "--projects=" + EXAMPLE,
                "-Djavacpp.platform=" + classifier,
                "-Dgatun.cuda=" + mode);

        assertThat(run.exitCode()).isNotZero();
        assertThat(run.stdout()).contains(message);
    }
}

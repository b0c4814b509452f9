package dev.gatun.tests.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.tests.Case;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Run;
import dev.gatun.tests.platforms.Maven;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the user of a release holds (jars, programs and an API file) works with today's Gatun. */
@Tag("releases")
@Execution(ExecutionMode.CONCURRENT)
@ParameterizedClass(name = "{1} of {0}", allowZeroInvocations = true)
@MethodSource("samples")
record CompatibilityTest(Release release, String folder) {
    /** Calls, exceptions, lifetimes, upcalls, containers and a C library. None has flags, which a preset would have to repeat. */
    private static final List<String> SAMPLES = List.of(
            "cases/core-exception-types",
            "cases/core-shortcuts",
            "cases/objects-held-overrides",
            "cases/objects-keep-alive",
            "cases/objects-std-functions",
            "cases/templates-containers-of-everything",
            "libraries/zlib");

    @TempDir
    static Path outputs;

    static List<Arguments> samples() throws IOException {
        return Release.all().stream()
                .flatMap(release -> SAMPLES.stream()
                        .filter(folder -> Case.isSelected(Path.of(folder)))
                        .map(folder -> Arguments.of(release, folder)))
                .toList();
    }

    @BeforeParameterizedClassInvocation
    static void bindThenAndNow(Release release, String folder) throws IOException {
        CompatibilityTest test = new CompatibilityTest(release, folder);
        release.gatun(test.sample().bindInto(test.released())).output();
        WarmGatun.run(test.sample().bindInto(test.today())).output();
    }

    @Test
    void itsJarsRunOnTodaysRuntime(@TempDir Path classes) throws IOException {
        Sample sample = sample();
        Programs.compile(sample.source().program(), jars(released()), classes);
        List<Path> mixed = new ArrayList<>();
        jars(released()).stream().filter(jar -> isGenerated(jar, sample)).forEach(mixed::add);
        jars(today()).stream().filter(jar -> !isGenerated(jar, sample)).forEach(mixed::add);

        assertThat(Programs.check(classes, mixed)).isEqualTo(sample.source().expected());
    }

    @Test
    void itsProgramRunsAgainstTodaysOutputCompiledThenOrNow(@TempDir Path classes) throws IOException {
        for (Path output : List.of(released(), today())) {
            Programs.compile(sample().source().program(), jars(output), classes);

            assertThat(Programs.check(classes, jars(today())))
                    .as("compiled against %s", output)
                    .isEqualTo(withSubclassesOfExceptions(sample().source().expected()));
        }
    }

    @Test
    void nothingBreaksFromItsApiFileToTodays() throws IOException {
        Run diff = Gatun.run("diff", sample().api(released()), sample().api(today()));

        assertThat(diff.exitCode()).as("%s%s", diff.stdout(), diff.stderr()).isZero();
    }

    @Test
    void itsMavenProjectBuildsUnchanged(@TempDir Path temp) throws IOException {
        Sample sample = sample();
        Maven project = sample.project(sample.api(released()), temp.resolve("project"));

        List<Path> classPath = project.compile();

        assertThat(sample.api(project.folder())).hasSameBinaryContentAs(sample.api(released()));
        assertThat(PublicApi.ofFolder(classPath.getFirst().resolve(sample.name())))
                .isNotEmpty()
                .isEqualTo(PublicApi.ofJar(released().resolve(sample.name() + ".jar")));
        Path classes = Programs.compile(sample.source().program(), classPath, temp.resolve("check"));
        assertThat(Programs.check(classes, classPath)).isEqualTo(sample.source().expected());
    }

    /** One program prints the exact class of a {@code NativeException}, and the newest rules throw a subclass there. */
    private static String withSubclassesOfExceptions(String expected) {
        return expected.replace("setting a field: NativeException", "setting a field: Thrown");
    }

    private Sample sample() throws IOException {
        Path source = release.tests(folder);
        return source.endsWith("zlib") ? Sample.zlib(source) : Sample.ofCase(source);
    }

    private Path released() {
        return outputs.resolve(release.commit()).resolve(folder).resolve("released");
    }

    private Path today() {
        return released().resolveSibling("today");
    }

    private static boolean isGenerated(Path jar, Sample sample) {
        return jar.getFileName().toString().startsWith(sample.name());
    }

    private static List<Path> jars(Path output) throws IOException {
        try (Stream<Path> files = Files.list(output)) {
            return files.filter(file -> file.toString().endsWith(".jar")).toList();
        }
    }
}

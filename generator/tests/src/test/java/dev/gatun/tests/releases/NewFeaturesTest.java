package dev.gatun.tests.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.platforms.Maven;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Today's generator binds more of a header than a release did, and a project gets that only when it asks. The example is
 * {@code std::chrono}, which the first release bound as opaque classes.
 */
@Tag("releases")
@Execution(ExecutionMode.CONCURRENT)
class NewFeaturesTest {
    private static final Release BEFORE_CHRONO = new Release("4375d08");

    @TempDir
    Path temp;

    private Sample sample;
    private Path released;
    private Set<String> releasedApi;
    private Maven project;

    @BeforeEach
    void bindWithTheRelease() throws IOException {
        sample = Sample.ofCase(Path.of("src/test/resources/programs/durations").toAbsolutePath());
        released = temp.resolve("released");
        BEFORE_CHRONO.gatun(sample.bindInto(released)).output();
        releasedApi = PublicApi.ofJar(released.resolve("demo.jar"));
        project = sample.project(sample.api(released), temp.resolve("project"));
    }

    @Test
    void aProjectKeepsTheApiOfItsFile() throws IOException {
        assertThat(buildAndRun())
                .isEqualTo(releasedApi)
                .anyMatch(line -> line.contains(" setTimer("))
                .noneMatch(line -> line.contains("java.time.") || line.contains(" count()"));
        assertThat(sample.api(project.folder())).hasSameBinaryContentAs(sample.api(released));
    }

    @Test
    void anUpdateAddsWhatIsNewAndLosesNothing() throws IOException {
        assertThat(buildAndRun("-Dgatun.update"))
                .containsAll(releasedApi)
                .contains(
                        "demo.Oven: public void setTimer(java.time.Duration, java.lang.Void...);",
                        "demo.LongRatio11000Duration: public long count();",
                        "demo.LongRatio11000Duration: public java.time.Duration toDuration();");
    }

    /** Returns the public API of the build. */
    private Set<String> buildAndRun(String... options) throws IOException {
        List<Path> classPath = project.compile(options);
        Path classes = Programs.compile(sample.source().program(), classPath, temp.resolve("check"));
        assertThat(Programs.check(classes, classPath)).isEqualTo(sample.source().expected());
        return PublicApi.ofFolder(classPath.getFirst().resolve("demo"));
    }
}

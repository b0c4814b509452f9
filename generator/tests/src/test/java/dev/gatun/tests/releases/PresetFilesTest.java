package dev.gatun.tests.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.Gatun;
import dev.gatun.tests.Run;
import dev.gatun.tests.platforms.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The presets of this repository lose nothing that a release had. */
@Tag("releases")
@Tag("full")
class PresetFilesTest {
    static List<Release> releases() throws IOException {
        return Release.all();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void noApiFileHasABreakingChange(Release release) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(release.presets(), 2)) {
            files = all.filter(file -> file.toString().endsWith(".api")).toList();
        }

        assertThat(files).isNotEmpty();
        for (Path file : files) {
            Run diff = Gatun.run(
                    "diff",
                    file,
                    Repository.ROOT.resolve("presets").resolve(release.presets().relativize(file)));
            assertThat(diff.exitCode())
                    .as("%.4000s%s", diff.stdout(), diff.stderr())
                    .isZero();
        }
    }
}

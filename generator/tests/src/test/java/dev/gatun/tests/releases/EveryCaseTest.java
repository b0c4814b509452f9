package dev.gatun.tests.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.diff.ApiDiff;
import dev.gatun.format.ApiFile;
import dev.gatun.model.Api;
import dev.gatun.tests.Case;
import dev.gatun.tests.JavaSide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every case of a release has at least the public API that it had, and still agrees with its API file. Neither side builds a native library. */
@Tag("releases")
@Tag("full")
@Execution(ExecutionMode.CONCURRENT)
class EveryCaseTest {
    /** The release binds a batch in one JVM. This many repay its start, and still spread over the processors. */
    private static final int BATCH = 12;

    static List<Arguments> batches() throws IOException {
        List<Arguments> batches = new ArrayList<>();
        for (Release release : Release.all()) {
            List<String> names = Case.names(release.tests("cases"));
            for (int i = 0; i < names.size(); i += BATCH) {
                batches.add(Arguments.of(release, names.subList(i, Math.min(i + BATCH, names.size()))));
            }
        }
        return batches;
    }

    @ParameterizedTest(name = "{1} of {0}")
    @MethodSource("batches")
    void nothingIsLostOrChanged(Release release, List<String> names, @TempDir Path temp) throws IOException {
        List<List<Object>> commands = new ArrayList<>();
        for (String name : names) {
            commands.add(command(release, name, temp.resolve(name)));
        }
        release.bindJavaOnly(commands, temp);

        List<String> lost = new ArrayList<>();
        for (String name : names) {
            Path out = Files.createDirectory(temp.resolve(name + "-today"));
            Set<String> then = PublicApi.ofFolder(temp.resolve(name).resolve("classes"));
            Set<String> now = PublicApi.ofFolder(JavaSide.compile(WarmGatun.request(command(release, name, out)), out));
            assertThat(then).as(name).isNotEmpty();
            Api stored = ApiFile.read(temp.resolve(name).resolve("demo.api"));
            Api reading = JavaSide.read(
                    WarmGatun.request(command(release, name, out)),
                    stored.readings().getFirst().rules(),
                    out);
            ApiDiff.of(stored, reading)
                    .changes()
                    .forEach(change -> lost.add(name + ", under its own rules: " + change));
            then.stream().filter(line -> !now.contains(line)).forEach(line -> lost.add(name + ": " + line));
            now.stream()
                    .filter(line -> !then.contains(line))
                    .forEach(line -> System.out.println(name + " has gained, since " + release + ": " + line));
        }
        assertThat(String.join("\n", lost))
                .as("lost or changed since %s", release)
                .isEmpty();
    }

    private static List<Object> command(Release release, String name, Path out) throws IOException {
        return new Case(release.tests("cases").resolve(name).toString()).bindArguments("--out", out);
    }
}

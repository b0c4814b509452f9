package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The {@code gatun} script, in a checkout whose Maven and JDK only say that they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path temp;

    private Path checkout;
    private Path jar;

    private Path script(String name, String body) throws IOException {
        Files.createDirectories(temp.resolve(name).getParent());
        Path file = Files.writeString(temp.resolve(name), "#!/bin/sh\n" + body + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    @BeforeEach
    void layOut() throws IOException {
        checkout = temp.resolve("a checkout");
        jar = checkout.resolve("generator/cli/target/lib/gatun.jar");
        Files.createDirectories(jar.getParent());
        Files.createDirectories(checkout.resolve("runtime/src/main"));
        Files.copy(Path.of("../../gatun"), checkout.resolve("gatun"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(temp.resolve("link"), Path.of("a checkout/gatun"));
        script("bin/mvn", "echo maven; touch '" + jar + "'");
        script("jdk/bin/javac", "");
        script("jdk/bin/java", "shift $(($# - 1)); echo \"$1\"; exit 7");
        Files.writeString(temp.resolve("jdk/release"), "JAVA_VERSION=\"22\"\n");
    }

    private Run launch() {
        return Run.of(
                List.of(temp.resolve("link"), "two  words"),
                Map.of(
                        "JAVA_HOME",
                        temp.resolve("jdk").toString(),
                        "PATH",
                        temp.resolve("bin") + ":" + System.getenv("PATH")));
    }

    @Test
    void buildsOnlyWhenMissingOrStale() throws IOException {
        Run built = new Run(7, "two  words\n", "gatun: building the tool\n");

        assertThat(launch()).isEqualTo(built);
        assertThat(launch()).isEqualTo(new Run(7, "two  words\n", ""));
        Files.setLastModifiedTime(jar, FileTime.fromMillis(1_000_000_000_000L));
        assertThat(launch()).isEqualTo(built);
    }

    @Test
    void aFailedBuildIsShownOnStandardErrorAndCanBeTriedAgain() throws IOException {
        script("bin/mvn", "echo broken; exit 1");

        Run failed = new Run(1, "", "gatun: building the tool\nbroken\ngatun: the tool did not build\n");
        assertThat(launch()).isEqualTo(failed);
        assertThat(launch()).isEqualTo(failed);
    }

    @Test
    void aJdkThatIsTooOldIsNotUsed() throws IOException {
        Files.writeString(temp.resolve("jdk/release"), "JAVA_VERSION=\"17.0.2\"\n");
        // The launcher's next choice is the JDK of the java on PATH.
        script("newer/bin/javac", "");
        Files.createSymbolicLink(temp.resolve("bin/java"), script("newer/bin/java", "echo newer"));
        Files.writeString(temp.resolve("newer/release"), "JAVA_VERSION=\"22.0.1\"\n");

        assertThat(launch().output()).isEqualTo("newer\n");
    }

    @Test
    void aLimitOnProcessorTimeIsNotTakenForACrash() throws IOException {
        script("jdk/bin/java", "ulimit -c 0; ulimit -S -t 1; while :; do :; done");
        assertThat(launch().stderr()).contains("limit on processor time").doesNotContain("clang");
    }

    @Test
    void theLockOfAKilledBuildIsTakenOver() throws IOException, InterruptedException {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        Files.writeString(checkout.resolve("generator/cli/target/build.lock"), ended.pid() + "\n");

        assertThat(launch().exitCode()).isEqualTo(7);
    }
}

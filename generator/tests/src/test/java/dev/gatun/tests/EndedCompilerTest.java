package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A build that ends for a reason outside the headers. */
@EnabledOnOs(OS.LINUX)
class EndedCompilerTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"ulimit -v 100000", "ulimit -S -t 1; while :; do :; done"})
    void aCompilerThatRunsOutIsNotTakenForAFaultOfTheHeader(String limit) throws IOException {
        Run run = bind(limit + "\nexec \"$@\"");
        assertThat(run.exitCode()).isOne();
        assertThat(run.stderr()).contains("ran out of memory or processor time").doesNotContain("headers");
    }

    @Test
    void aToolThatIsEndedLeavesNoCompilerRunning() throws IOException {
        Path id = folder.resolve("id");
        // Like g++, the script leaves the work to a child. Its parent is the tool.
        Run run = bind("sleep 600 & echo $! >'" + id + "'; kill $PPID; wait");
        assertThat(run.stderr()).doesNotContain("error");
        Path status = Path.of("/proc", Files.readString(id).strip(), "cmdline");
        // A process that has ended and has not been reaped has an empty command line.
        assertThat(Files.exists(status) ? Files.readString(status) : "").isEmpty();
    }

    private Run bind(String beforeTheCompiler) throws IOException {
        Path launcher = Files.writeString(folder.resolve("launcher"), "#!/bin/sh\n" + beforeTheCompiler + "\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Path header = Files.writeString(folder.resolve("demo.hpp"), "inline int one() { return 1; }");
        return Gatun.run(
                List.of("bind", header, "--package", "demo", "--name", "demo", "--out", folder.resolve("out")),
                Map.of("GATUN_COMPILER_LAUNCHER", launcher.toString()));
    }
}

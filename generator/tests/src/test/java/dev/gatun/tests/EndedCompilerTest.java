package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
        // Like g++, the script leaves the work to a child. Its parent is the tool.
        Run run = bind(sleeper() + "kill $PPID; wait");
        assertThat(run.stderr()).doesNotContain("error");
        assertThat(sleeperRuns()).isFalse();
    }

    @Test
    void norDoesOneThatIsKilledOutright() throws IOException, InterruptedException {
        // Only a compiler that has run for a while is guarded.
        bind(sleeper() + "sleep 6; kill -9 $PPID; wait");
        awaitTheSleepersEnd();
    }

    @Test
    void norDoesOneWhoseLauncherIsKilledOutright() throws IOException, InterruptedException {
        Path id = folder.resolve("launcher-id");
        Map<String, String> environment = compiler(sleeper() + "kill -9 $(cat '" + id + "'); wait");
        List<Object> command = new ArrayList<>(List.of("sh", "-c", "echo $$ >\"$0\"; \"$@\" & wait", id, Gatun.JAVA));
        command.addAll(List.of("-Dgatun.endsWithParent=true", "-jar", System.getProperty("tool.jar")));
        command.addAll(arguments());
        Run.of(command, environment);
        awaitTheSleepersEnd();
    }

    private String sleeper() {
        return "case \"$*\" in *support.cpp*) exec \"$@\" ;; esac\nsleep 600 & echo $! >'" + folder.resolve("id")
                + "'\n";
    }

    /** A process that has ended and has not been reaped has an empty command line. */
    private boolean sleeperRuns() throws IOException {
        long id = Long.parseLong(Files.readString(folder.resolve("id")).strip());
        return ProcessHandle.of(id)
                .flatMap(process -> process.info().commandLine())
                .isPresent();
    }

    private void awaitTheSleepersEnd() throws IOException, InterruptedException {
        for (int tries = 0; tries < 600 && sleeperRuns(); tries++) {
            Thread.sleep(100);
        }
        assertThat(sleeperRuns()).isFalse();
    }

    private Run bind(String beforeTheCompiler) throws IOException {
        return Gatun.run(arguments(), compiler(beforeTheCompiler));
    }

    private List<Object> arguments() throws IOException {
        Path header = Files.writeString(folder.resolve("demo.hpp"), "inline int one() { return 1; }");
        return List.of("bind", header, "--package", "demo", "--name", "demo", "--out", folder.resolve("out"));
    }

    private Map<String, String> compiler(String script) throws IOException {
        Path launcher = Files.writeString(folder.resolve("launcher"), "#!/bin/sh\n" + script + "\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        return Map.of("GATUN_COMPILER_LAUNCHER", launcher.toString());
    }
}

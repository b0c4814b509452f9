package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A missing library is reported before the slow stages. */
class EarlyFailureTest {
    @TempDir
    Path folder;

    private String failure(String... more) {
        List<Object> arguments =
                new ArrayList<>(List.of("bind", "zlib.h", "--package", "demo", "--name", "demo", "--out", folder));
        arguments.addAll(List.of(more));
        Run run = WarmGatun.run(arguments);
        assertThat(run.exitCode()).isOne();
        return run.stderr();
    }

    @Test
    void oneThatDoesNotExist() {
        assertThat(failure("-l", "nowhere"))
                .contains("nowhere", "Check that each -l")
                .doesNotContain("Reading");
    }

    @Test
    void oneThatWasNotNamed() {
        assertThat(failure()).contains("is in libz: add -l z").doesNotContain("Compiling");
    }

    @Test
    void aSourceThatDoesNotExist() {
        assertThat(failure("--source", "nowhere.c"))
                .contains("nowhere.c does not exist")
                .doesNotContain("Reading");
    }
}

package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mixes 1,000 virtual threads, exceptions in both directions, callbacks and forced collections. */
class StressTest {
    @Test
    void everyErrorReachesItsCallerAndEveryObjectIsFreedOnce(@TempDir Path out) throws IOException {
        BoundProgram program = BoundProgram.bind(BoundProgram.resource("stress"), out, Map.of());

        // More carriers than a small machine has cores, so that calls are preempted too.
        Run run = program.run(List.of("-Djdk.virtualThreadScheduler.parallelism=8"), Map.of());

        assertThat(run.output()).isEqualToNormalizingNewlines(program.source().expected());
        assertThat(run.stderr()).as("what reached no caller").doesNotContain("Exception");
    }
}

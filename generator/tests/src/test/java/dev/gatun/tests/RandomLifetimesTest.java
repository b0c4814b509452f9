package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs random programs that construct, derive, store, call back, close, drop and collect, beside a model of what each object
 * should say. {@code -Dsteps=1000000} makes them longer.
 */
class RandomLifetimesTest {
    private static final Case SOURCE = BoundProgram.resource("random-lifetimes");
    private static BoundProgram program;

    @BeforeAll
    static void bind(@TempDir Path out) throws IOException {
        program = BoundProgram.bind(SOURCE, out, Map.of());
    }

    private static Run run(BoundProgram bound, int seed, int steps) throws IOException {
        return bound.run(List.of("-Xmx64m", "-XX:+UseSerialGC", "-Dseed=" + seed, "-Dsteps=" + steps), Map.of());
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3})
    void nothingIsUsedAfterItIsFreedOrFreedTwiceOrLeft(int seed) throws IOException {
        assertThat(run(program, seed, Integer.getInteger("steps", 30_000)).output())
                .isEqualToNormalizingNewlines(SOURCE.expected());
    }

    @Test
    void aRuleThatIsTurnedOffIsNoticed(@TempDir Path out) throws IOException {
        WarmGatun.run(SOURCE.bindArguments("--out", out, "--does-not-keep", "Source::watch=db"))
                .output();

        assertThat(run(new BoundProgram(SOURCE, out), 1, 30_000).output()).containsPattern("stale [1-9]");
    }
}

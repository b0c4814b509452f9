package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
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
    private static BoundProgram hidden;

    @BeforeAll
    static void bind(@TempDir Path out) throws IOException {
        program = BoundProgram.bind(SOURCE, out.resolve("shown"), Map.of());
        hidden = BoundProgram.bind(BoundProgram.resource("hidden-lifetimes"), out.resolve("hidden"), Map.of());
    }

    private static Run run(BoundProgram bound, int seed, int steps) throws IOException {
        return bound.run(
                List.of("-Xmx64m", "-XX:+UseSerialGC", "-Dseed=" + seed, "-Dsteps=" + steps),
                Map.of("MALLOC_PERTURB_", "165"));
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3})
    void nothingIsUsedAfterItIsFreedOrFreedTwiceOrLeft(int seed) throws IOException {
        assertThat(run(program, seed, Integer.getInteger("steps", 30_000)).output())
                .isEqualToNormalizingNewlines(SOURCE.expected());
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2})
    void norWhereBodiesAndLayoutsAreHidden(int seed) throws IOException {
        assertThat(run(hidden, seed, Integer.getInteger("steps", 30_000)).output())
                .isEqualToNormalizingNewlines(hidden.source().expected());
    }

    @Tag("platforms")
    @Tag("full")
    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "string-argument",
                "object-argument",
                "override-string",
                "function-pointer",
                "chain",
                "chain-of-arguments",
                "removed",
                "given-by-unique-ptr",
                "lambda-captures-holder",
                "handle"
            })
    void aMillionCallsUseTheMemoryOfAHundredThousand(String kind) throws IOException {
        assertThat(hidden.run(List.of("-Xmx128m", "-XX:+UseSerialGC", "-Dleak=" + kind, "-Dcalls=1000000"), Map.of())
                        .output()
                        .strip())
                .isEqualTo("flat true, few alive true");
    }

    @Test
    void aRuleThatIsTurnedOffIsNoticed(@TempDir Path out) throws IOException {
        WarmGatun.run(SOURCE.bindArguments("--out", out, "--does-not-keep", "Source::watch=db"))
                .output();

        assertThat(run(new BoundProgram(SOURCE, out), 1, 30_000).output()).containsPattern("stale [1-9]");
    }
}

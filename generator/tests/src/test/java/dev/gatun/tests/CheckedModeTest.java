package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.request.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code -Dgatun.check=true} reports, and the check of thread-bound objects on virtual threads. */
class CheckedModeTest {
    private static final String CHECK = "-Dgatun.check=true";
    private static BoundProgram program;

    @BeforeAll
    static void bind(@TempDir Path out) throws IOException {
        program = BoundProgram.bind(BoundProgram.resource("checked"), out, Map.of());
    }

    private static Run run(String fault, String... options) throws IOException {
        return program.run(Lists.union(List.of("-Dfault=" + fault), List.of(options)), Map.of());
    }

    @Test
    void closeThrowsOnlyWhileAnotherThreadUsesTheObjectOrAPartOfIt() throws IOException {
        assertThat(run("race", CHECK).output().replaceAll("Thread\\[#\\d+,main.*]", "main"))
                .isEqualToNormalizingNewlines("""
                Cannot close this Car: main is in a call that uses it
                17
                Cannot close this Car: main is in a call that uses it
                C++ threw
                done
                closed true
                """);
    }

    @Test
    void anAbortPrintsTheJavaStack() throws IOException {
        assertThat(run("assert", CHECK).stderr())
                .containsSubsequence("speed > 0", "aborted in this call", "demo.insist(", "Check.main(");
        assertThat(run("terminate", CHECK).stderr()).containsSubsequence("aborted in this call", "demo.give_up(");
    }

    @Test
    void anEndedObjectSaysWhereItWasMadeAndClosed() throws IOException {
        assertThat(run("ended", CHECK).output())
                .containsSubsequence(
                        "This Car is closed",
                        "The Car was made",
                        "Check.buy(",
                        "It was closed",
                        "Check.sell(",
                        "This Wheel refers into",
                        "The Car was made",
                        "Check.buy(",
                        "It was closed",
                        "Check.sell(");
    }

    @Test
    void objectsThatWereNeverClosedOrGivenAwayAreListedAtExit() throws IOException {
        assertThat(run("unclosed", CHECK).stderr())
                .containsOnlyOnce("never closed")
                .containsSubsequence("Gatun: never closed: 3 Car, made", "Check.buy(");
        assertThat(run("unclosed", "-Dgatun.check=false").stderr()).doesNotContain("never closed");
    }

    @Test
    void aThreadBoundObjectHasItsCarrierToItselfUntilItIsClosed() throws IOException {
        Run run = run("pinned", "-Djdk.virtualThreadScheduler.maxPoolSize=2");

        assertThat(run.output().lines()).containsExactly("depths [2]", "all ran side by side: true");
        assertThat(run.stderr()).isEmpty();
    }

    @Test
    void aThreadBoundObjectOfAVirtualThreadIsRefusedOnAnotherCarrier() throws IOException {
        Run run = run("carrier", "-Djdk.virtualThreadScheduler.maxPoolSize=1", "-Dgatun.pin=false");

        String refusal = "This Guard is bound to the carrier on which a virtual thread made it, and this is another."
                + " Use a platform thread.";
        assertThat(run.output().lines()).containsExactly("depth 1", refusal, refusal, "done");
        assertThat(run.stderr()).containsOnlyOnce("Guard is bound to its thread, and a virtual thread made one");
    }
}

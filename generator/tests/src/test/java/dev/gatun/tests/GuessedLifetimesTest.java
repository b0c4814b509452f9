package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a user learns what Gatun has guessed of a hidden body, finds a wrong guess, and corrects it. */
class GuessedLifetimesTest {
    private static BoundProgram program;

    @BeforeAll
    static void bind(@TempDir Path out) throws IOException {
        program = BoundProgram.bind(BoundProgram.resource("guessed-lifetimes"), out, Map.of());
    }

    @ParameterizedTest(name = "checked {0}")
    @ValueSource(booleans = {false, true})
    void directivesAndAttributesOutweighGuesses(boolean checked) throws IOException {
        assertThat(program.run(List.of("-Dgatun.check=" + checked), Map.of()).output())
                .isEqualToNormalizingNewlines(program.source().expected());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        text   | the copy of an argument, which was given to remember(const char*) | remember
        object | that the collector has freed, which was given to memorise(Part*)  | memorise
        """)
    void theCheckedModeStopsAtALateUseAndNamesTheFlag(String fault, String what, String function) throws IOException {
        Run run = program.run(List.of("-Dgatun.check=true", "-Dfault=" + fault), Map.of());

        assertThat(run.stderr()).contains(what, "--keeps '" + function + "'");
        assertThat(run.stdout()).isEmpty();
        assertThat(run.exitCode()).isNotZero();
    }

    @Test
    void theCheckedModeListsTheHandlesThatWereNeverFreed() throws IOException {
        assertThat(program.run(List.of("-Dgatun.check=true", "-Dfault=handle"), Map.of())
                        .stderr())
                .contains("never closed: 1 ticket");
    }

    @Test
    void theJavadocSaysWhatIsKeptAndForHowLong() throws IOException {
        Path sources = program.out().resolve("src");
        assertThat(Files.readString(sources.resolve("demo/Machine.java")))
                .contains(
                        "This object keeps <code>part</code> alive at least until the next call of this method.",
                        "keeps a copy of <code>label</code> alive at least until the next call of this method with the same <code>index</code>.",
                        "This object keeps <code>part</code> alive until it is removed, or for as long as it lives itself.",
                        "This object no longer keeps <code>part</code>");
        assertThat(Files.readString(sources.resolve("demo/global/demo.java")))
                .contains("Closing the new handle calls <code>stream_close_input</code>. The collector never does.");
    }

    @Test
    void aFreeFunctionThatDoesNotFitIsAnError(@TempDir Path out) throws IOException {
        Run run = WarmGatun.run(program.source().bindArguments("--out", out, "--frees", "token=ticket_punch"));

        assertThat(run.stderr()).contains("ticket_punch cannot free a token");
        assertThat(run.exitCode()).isNotZero();
    }
}

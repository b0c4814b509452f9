package dev.gatun.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventsTest {
    private final List<String> logged = new ArrayList<>();
    private final Events events = new Events(
            new BuildTool(line -> logged.add("I " + line), line -> logged.add("W " + line), "choose another"));

    private void send(String event, String text) {
        events.accept("{\"event\":\"" + event + "\",\"text\":\"" + text + "\"}");
    }

    @Test
    void theEventAndNotItsWordsDecidesHowItIsLogged() throws BuildFailure {
        send("started", "");
        send("info", "gatun: error: is only a header's name");
        send("warning", "two\\nlines");
        events.accept("{ from the JVM");
        send("finished", "");

        events.requireSuccess(0, "java");

        assertThat(logged)
                .containsExactly("I gatun: error: is only a header's name", "W two", "W lines", "I { from the JVM");
    }

    @Test
    void aFailureIsKeptWholeForTheEndOfTheBuild() {
        send("started", "");
        send("failed", "a.api differs\\n  int size()");

        assertThatThrownBy(() -> events.requireSuccess(1, "java")).hasMessage("a.api differs\n  int size()");
        assertThat(logged).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "true, 134, The generator crashed",
        "true, -1073741819, The generator crashed",
        "true, 1, ended with status 1",
        "true, 0, ended with status 0",
        "false, 1, Gatun needs JDK 22 or later: if old/java is older"
    })
    void aRunThatDoesNotFinishFails(boolean started, int status, String message) {
        if (started) {
            send("started", "");
        }

        assertThatThrownBy(() -> events.requireSuccess(status, "old/java"))
                .isInstanceOf(BuildFailure.class)
                .hasMessageContaining(message);
    }
}

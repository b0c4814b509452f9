package dev.gatun.cpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FaultsTest {
    private final List<String> reported = new ArrayList<>();

    private static void bug() {
        throw new IllegalStateException("no such form");
    }

    @Test
    void aBugIsReportedWithItsPlace() {
        Faults.guard(FaultsTest::bug, reported::add, false);

        assertThat(reported)
                .singleElement()
                .asString()
                .contains("IllegalStateException: no such form at FaultsTest.java:");
    }

    @Test
    void aStrictRunFailsOnIt() {
        assertThatThrownBy(() -> Faults.guard(FaultsTest::bug, reported::add, true))
                .hasMessage("no such form");
    }

    @Test
    void badInputStillStopsTheBind() {
        Runnable refusal = () -> {
            throw new InputException("no such parameter");
        };

        assertThatThrownBy(() -> Faults.guard(refusal, reported::add, false)).isInstanceOf(InputException.class);
        assertThat(reported).isEmpty();
    }
}

package dev.gatun.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TerminalReporterTest {
    @Test
    void progressStaysOnOneLineThatIsGoneAtTheEnd() {
        StringWriter screen = new StringWriter();
        try (TerminalReporter reporter = new TerminalReporter(new PrintWriter(screen))) {
            reporter.step("Compiling");
            reporter.progress().update("1 of 2");
            reporter.warn("careful");
            reporter.progress().update("2 of 2");
        }
        assertThat(screen.toString()
                        .replace("\r\033[K", "|")
                        .replaceAll("\\d+ s", "N s")
                        .lines())
                .containsExactly("Compiling", "|  1 of 2 (N s)|warning: careful", "|  2 of 2 (N s)|");
    }
}

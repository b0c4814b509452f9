package dev.gatun.pytorch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CoverageTest {
    @Test
    void bindsNineTenthsOfThePublicFunctions() throws IOException {
        assumeFalse(Boolean.getBoolean("javacpp.parser.skip"), "the headers were not read");

        String summary = Files.readString(Path.of("target", "pytorch.summary.txt"));

        assertThat(Pattern.compile("Java can call (\\d+) of the headers' (\\d+)")
                        .matcher(summary)
                        .results())
                .singleElement()
                .satisfies(
                        counts -> assertThat(Double.parseDouble(counts.group(1)) / Double.parseDouble(counts.group(2)))
                                .isGreaterThanOrEqualTo(0.9));
    }
}

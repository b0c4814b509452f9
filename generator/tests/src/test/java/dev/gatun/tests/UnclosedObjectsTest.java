package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The Java side of these objects is too small to fill even a small heap, so only the runtime can start a collection. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "reads the peak resident size from /proc")
class UnclosedObjectsTest {
    @Test
    void twentyGigabytesOfThemStayUnderTwo(@TempDir Path out) throws IOException {
        BoundProgram program = BoundProgram.bind(BoundProgram.resource("unclosed"), out, Map.of());

        assertStaysUnderTwo(program, List.of("-Xmx256m"));
        assertStaysUnderTwo(program, List.of("-Xmx256m", "-XX:+DisableExplicitGC"));
    }

    private static void assertStaysUnderTwo(BoundProgram program, List<String> options) throws IOException {
        List<Long> printed = program.run(options, Map.of())
                .output()
                .lines()
                .map(Long::valueOf)
                .toList();

        long peakBytes = printed.get(1) * 1024;
        System.out.println("Peak resident size: " + (peakBytes >> 20) + " MiB");
        assertThat(printed.getFirst()).as("objects made").isEqualTo(20_000);
        assertThat(peakBytes).as("peak resident bytes with %s", options).isLessThan(2_000_000_000L);
    }
}

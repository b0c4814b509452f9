package dev.gatun.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Folders;
import dev.gatun.tests.Require;
import dev.gatun.tests.differential.Result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * A Java call reaches the function that the same call reaches in C++, with the same values, or it does not compile.
 * {@code -Dcalls=50000} makes more calls, and {@code -Dseed=2} other ones. The headers, the programs and the lists of bad
 * calls stay under {@code target/differential}.
 */
@EnabledOnOs(value = OS.LINUX, disabledReason = "the rules of overloading are the same everywhere")
class DifferentialTest {
    private static final Path FOLDER = Path.of("target", "differential").toAbsolutePath();
    private static final int CALLS_PER_HEADER = 10_000;

    @Test
    void javaCallsWhatCppWouldCallOrDoesNotCompile() throws IOException, ClassNotFoundException {
        Require.program("g++");
        int calls = Integer.getInteger("calls", 2000);
        Random random = new Random(Long.getLong("seed", 1));
        // A bind would keep the names of an earlier run.
        Folders.delete(FOLDER);

        List<Result> results = new ArrayList<>();
        for (int header = 1; results.size() < calls; header++) {
            int count = Math.min(calls - results.size(), CALLS_PER_HEADER);
            results.addAll(Round.play(FOLDER.resolve("header" + header), count, random));
        }

        Report report = new Report(results);
        report.writeTo(FOLDER);
        System.out.println(report.counts());
        assertThat(report.count(Verdict.WRONG) + report.count(Verdict.THREW))
                .withFailMessage(() -> report.failure(FOLDER))
                .isZero();
        assertThat(report.percentCompiled())
                .withFailMessage(() -> report.failure(FOLDER))
                .isGreaterThanOrEqualTo(95);
    }
}

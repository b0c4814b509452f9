package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Binds each {@link Case}, runs its program, and compares what that prints. A failed case's output is kept. */
@Execution(ExecutionMode.CONCURRENT)
class CasesTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.gatun.tests.Case#names")
    void printsWhatCppPrints(Case test, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out) throws IOException {
        Run run = BoundProgram.bind(test, out, Map.of()).run(List.of(), Map.of());

        String description = "%s, bound in %s, printed:%n%s%s".formatted(test.name(), out, run.stdout(), run.stderr());
        assertThat(run.exitCode()).as("the exit status; %s", description).isZero();
        assertThat(run.stdout()).as("%s, bound in %s", test.name(), out).isEqualToNormalizingNewlines(test.expected());
    }
}

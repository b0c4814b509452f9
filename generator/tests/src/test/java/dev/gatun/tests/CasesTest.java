package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Binds each {@link Case}, runs its program, and compares what that prints. After a failure the output is kept. */
@Execution(ExecutionMode.CONCURRENT)
class CasesTest {
    private static final Queue<SharedJvm> IDLE = new ConcurrentLinkedQueue<>();

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    static Path outputs;

    @AfterAll
    static void endTheJvms() {
        for (SharedJvm jvm = IDLE.poll(); jvm != null; jvm = IDLE.poll()) {
            jvm.close();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.gatun.tests.Case#names")
    void printsWhatCppPrints(Case test) throws IOException, InterruptedException {
        assumeFalse(test.needsPosix() && OS.WINDOWS.isCurrentOs(), "MSVC has no POSIX headers");
        Path out = outputs.resolve(test.name());
        BoundProgram program = BoundProgram.bind(test, out, Map.of());
        Optional<List<String>> ownJvm = test.jvmOptions();
        Run run = ownJvm.isPresent() ? program.run(ownJvm.get(), Map.of()) : runInASharedJvm(program.compile());

        String description = "%s, bound in %s, printed:%n%s%s".formatted(test.name(), out, run.stdout(), run.stderr());
        assertThat(run.exitCode()).as("the exit status; %s", description).isZero();
        assertThat(run.stdout()).as("%s, bound in %s", test.name(), out).isEqualToNormalizingNewlines(test.expected());
    }

    private static Run runInASharedJvm(String classPath) throws IOException, InterruptedException {
        SharedJvm idle = IDLE.poll();
        SharedJvm jvm = idle != null ? idle : new SharedJvm(outputs);
        Run run = jvm.run(classPath);
        if (jvm.isAlive()) {
            IDLE.add(jvm);
        }
        return run;
    }
}

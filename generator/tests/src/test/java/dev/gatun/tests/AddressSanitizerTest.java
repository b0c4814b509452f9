package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the lifetime cases with an instrumented shim, where a stale pointer cannot read the right value by luck. The
 * leak checker is off, since it cannot scan the Java heap: the cases print tallies of live objects instead.
 */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class AddressSanitizerTest {
    static Stream<Named<Case>> programs() {
        return Stream.of("stress", "random-lifetimes", "hidden-lifetimes")
                .map(name -> Named.of(name, BoundProgram.resource(name)));
    }

    static Stream<Named<Case>> lifetimeCases() throws IOException {
        return Stream.concat(cases("objects-"), cases("safe-"));
    }

    private static Stream<Named<Case>> cases(String prefix) throws IOException {
        return Case.names().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> Named.of(name, new Case(name)));
    }

    @Tag("platforms")
    @Tag("full")
    @ParameterizedTest(name = "{0}")
    @MethodSource("lifetimeCases")
    void aCaseRunsClean(Case source, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out) throws IOException {
        runsClean(source, out);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void runsClean(Case source, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out) throws IOException {
        Map<String, String> sanitizer = Sanitizer.running();
        BoundProgram program = BoundProgram.bind(source, out, Sanitizer.BUILDING);

        Run run = program.run(source.jvmOptions().orElse(List.of()), sanitizer);

        assertThat(run.stderr()).doesNotContain("ERROR: AddressSanitizer");
        assertThat(run.output()).isEqualToNormalizingNewlines(program.source().expected());
    }

    @Test
    void catchesADeliberateUseAfterFree(@TempDir Path out) throws IOException {
        Map<String, String> sanitizer = Sanitizer.running();
        BoundProgram program = BoundProgram.bind(BoundProgram.resource("use-after-free"), out, Sanitizer.BUILDING);

        Run run = program.run(List.of(), sanitizer);

        assertThat(run.stdout()).isEqualTo("open 7\n");
        assertThat(run.stderr()).contains("ERROR: AddressSanitizer: heap-use-after-free");
        assertThat(run.exitCode()).isNotZero();
    }
}

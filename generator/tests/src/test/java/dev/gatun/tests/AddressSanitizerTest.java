package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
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
    private static final Map<String, String> INSTRUMENTED = Map.of(
            "CXX",
            "g++",
            "CXXFLAGS",
            "-fsanitize=address -fno-omit-frame-pointer -O0",
            "LDFLAGS",
            "-fsanitize=address");

    static Stream<Named<Case>> programs() throws IOException {
        return Stream.concat(
                Case.names().stream()
                        .filter(name -> name.startsWith("objects-"))
                        .map(name -> Named.of(name, new Case(name))),
                Stream.of(Named.of("stress", BoundProgram.resource("stress"))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void runsClean(Case source, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path out) throws IOException {
        Map<String, String> sanitizer = sanitizer();
        BoundProgram program = BoundProgram.bind(source, out, INSTRUMENTED);

        Run run = program.run(List.of(), sanitizer);

        assertThat(run.stderr()).doesNotContain("ERROR: AddressSanitizer");
        assertThat(run.output()).isEqualToNormalizingNewlines(program.source().expected());
    }

    @Test
    void catchesADeliberateUseAfterFree(@TempDir Path out) throws IOException {
        Map<String, String> sanitizer = sanitizer();
        BoundProgram program = BoundProgram.bind(BoundProgram.resource("use-after-free"), out, INSTRUMENTED);

        Run run = program.run(List.of(), sanitizer);

        assertThat(run.stdout()).isEqualTo("open 7\n");
        assertThat(run.stderr()).contains("ERROR: AddressSanitizer: heap-use-after-free");
        assertThat(run.exitCode()).isNotZero();
    }

    /** The sanitizer must see libstdc++ at start-up to intercept {@code throw}, and leave SIGSEGV to the JVM. */
    private static Map<String, String> sanitizer() {
        return Map.of(
                "LD_PRELOAD",
                compilerLibrary("libasan.so") + ":" + compilerLibrary("libstdc++.so"),
                "ASAN_OPTIONS",
                "detect_leaks=0:detect_stack_use_after_return=1:handle_segv=0:handle_sigbus=0:handle_sigfpe=0");
    }

    private static Path compilerLibrary(String name) {
        Run query = Run.of(List.of(Require.program("g++"), "-print-file-name=" + name), Map.of());
        return Require.file(Path.of(query.output().strip()));
    }
}

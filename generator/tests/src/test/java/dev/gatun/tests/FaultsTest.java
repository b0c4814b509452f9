package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The runtime when the stack or the heap runs out, the JVM exits or a loader is dropped. */
class FaultsTest {
    private static String faults;

    @TempDir
    Path out;

    @BeforeAll
    static void bindTheFaults(@TempDir Path shared) throws IOException {
        faults = BoundProgram.bindFor(17, BoundProgram.resource("faults"), shared)
                .compile();
    }

    /** Returns the Java that runs the faults. */
    Path launcher() {
        return Gatun.JAVA;
    }

    static Run java(Map<String, String> environment, String classPath, List<String> options, Object... arguments) {
        return java(Gatun.JAVA, environment, classPath, options, arguments);
    }

    static Run java(
            Path java, Map<String, String> environment, String classPath, List<String> options, Object... arguments) {
        return Run.of(
                Stream.of(
                                List.of(java, "--enable-native-access=ALL-UNNAMED"),
                                options,
                                List.of("-cp", classPath, "Check"),
                                List.of(arguments))
                        .flatMap(List::stream)
                        .toList(),
                environment);
    }

    Run fault(String name) {
        return java(launcher(), Map.of(), faults, List.of("-Dfault=" + name, "-Xmx48m", "-XX:+UseSerialGC"));
    }

    @Test
    void aStackOverflowReachesTheCallerOfEveryKindOfCallback() {
        assertThat(fault("stack").output()).isEqualTo("""
                pointer: StackOverflowError
                override: StackOverflowError
                function at each level: StackOverflowError
                pointer at each level: StackOverflowError
                function while unwinding: 1
                pointer while unwinding: 1
                worker: StackOverflowError
                afterwards: 7
                """);
    }

    @Test
    void soDoesAHeapThatStaysFull() {
        assertThat(fault("heap").output())
                .isEqualTo("function: OutOfMemoryError\npointer: OutOfMemoryError\nafterwards: 7\n");
    }

    @Test
    void aShutdownHookStillHasCallbacks() {
        assertThat(fault("hook").output()).isEqualTo("hook: 2\nthe worker still ticks\n");
    }

    @Test
    void aStaticDestructorCanJoinAWorkerAfterSystemExit() {
        assertThat(fault("busy-worker").exitCode()).isEqualTo(3);
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "only glibc tells the exit status to a handler")
    void aCallbackThatNeverReturnsDoesNotKeepTheProcess() {
        assertThat(fault("stuck-worker").exitCode()).isEqualTo(3);
    }

    @Test
    @EnabledForJreRange(minVersion = 24, disabledReason = "earlier threads keep the loaders of the code that made them")
    void aDroppedLoaderIsCollectedAndTheNextStartsAfresh() {
        assertThat(fault("loaders").output()).isEqualTo("""
                ticket 1, length 3
                with the runtime: true
                threads 0
                ticket 1, length 3
                under a shared runtime: true
                """);
    }

    @Test
    void anInterruptedThreadCausesNoStormOfCollections() {
        assertThat(fault("interrupted").output()).isEqualTo("storm false, interrupted true\n");
    }

    @Test
    void withoutJavaCppsJniLibraryObjectsStillWork() {
        String classPath = Stream.of(faults.split(File.pathSeparator, -1))
                .filter(jar -> !new File(jar).getName().matches("javacpp-[\\d.]+-.+\\.jar"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> options = List.of("-Dfault=no-jni", "-Xmx48m", "-Dorg.bytedeco.javacpp.cachedir=" + out);

        assertThat(classPath).isNotEqualTo(faults);
        assertThat(java(launcher(), Map.of(), classPath, options).output()).isEqualTo("100.0, copies collected true\n");
    }
}

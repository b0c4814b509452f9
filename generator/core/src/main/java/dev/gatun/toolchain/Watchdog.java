package dev.gatun.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/**
 * A process that ends the tool's compilers when the tool is killed outright and runs no shutdown hook. It reads their ids
 * from a pipe, which the system closes however the tool ends.
 */
final class Watchdog {
    private final PrintStream ids;

    Watchdog() throws IOException {
        String classes = System.getProperty("java.class.path");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                        java, "-Xint", "-Xmx16m", "-XX:+UseSerialGC", "-cp", classes, Watchdog.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        // The tool's own options, such as a large initial heap, would not suit it.
        builder.environment().keySet().removeAll(List.of("JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"));
        ids = new PrintStream(builder.start().getOutputStream(), true, UTF_8);
    }

    void guard(Process process) {
        ids.println(process.pid());
    }

    /** A driver such as g++ does not pass a signal on to the compiler that it started. */
    static void endWithDescendants(ProcessHandle process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroy();
            descendants.forEach(ProcessHandle::destroy);
        }
    }

    public static void main(String[] args) {
        // A handle is taken at once, so that it cannot mean a later process with the same id.
        List<ProcessHandle> guarded = new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .flatMap(id -> ProcessHandle.of(Long.parseLong(id)).stream())
                .toList();
        guarded.forEach(Watchdog::endWithDescendants);
    }
}

package dev.gatun.toolchain;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The programs that are running, so that none outlives the tool. */
final class Children {
    private static final Set<Process> RUNNING = new HashSet<>();
    private static boolean ending;
    private static @Nullable Watchdog watchdog;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Children::endAll));
    }

    private Children() {}

    static synchronized Process start(ProcessBuilder builder) throws IOException, InterruptedException {
        stayIfEnding();
        Process process = builder.start();
        RUNNING.add(process);
        return process;
    }

    static synchronized int statusOf(Process ended) throws InterruptedException {
        stayIfEnding();
        return ended.exitValue();
    }

    /** Has a program ended even if the tool is killed outright. That costs a process, so it is for the slow ones. */
    static synchronized void guard(Process process) throws IOException {
        if (watchdog == null) {
            watchdog = new Watchdog();
        }
        watchdog.guard(process);
    }

    static synchronized void end(Process process) {
        RUNNING.remove(process);
        if (process.isAlive()) {
            Watchdog.endWithDescendants(process.toHandle());
        }
    }

    private static synchronized void endAll() {
        ending = true;
        List.copyOf(RUNNING).forEach(Children::end);
    }

    /** The JVM is about to halt. Going on would start another compiler, or report the failure of one that was ended. */
    private static void stayIfEnding() throws InterruptedException {
        while (ending) {
            Children.class.wait();
        }
    }
}

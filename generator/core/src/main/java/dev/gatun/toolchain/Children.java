package dev.gatun.toolchain;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The programs that are running, so that none outlives a tool that is told to end. */
final class Children {
    private static final Set<Process> RUNNING = new HashSet<>();
    private static boolean ending;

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

    /** A driver such as g++ does not pass a signal on to the compiler that it started. */
    static synchronized void end(Process process) {
        RUNNING.remove(process);
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.toHandle().destroy();
            descendants.forEach(ProcessHandle::destroy);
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

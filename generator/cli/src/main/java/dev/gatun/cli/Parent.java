package dev.gatun.cli;

import java.time.Duration;
import java.util.Optional;

/** The launcher or build tool that started this process, and that cannot pass on a {@code SIGKILL}. */
final class Parent {
    private static final Duration PAUSE = Duration.ofMillis(500);
    private static final int KILLED = 137;

    private Parent() {}

    /** Ends the tool soon after its parent has ended, if the parent asked for that. */
    static void follow() {
        if (Boolean.getBoolean("gatun.endsWithParent")) {
            Thread.ofPlatform().daemon().start(Parent::exitWhenOrphaned);
        }
    }

    /** A dead parent counts as alive until it is reaped, but its children get another at once. */
    private static void exitWhenOrphaned() {
        Optional<ProcessHandle> first = ProcessHandle.current().parent();
        try {
            while (ProcessHandle.current().parent().equals(first)) {
                Thread.sleep(PAUSE);
            }
            System.exit(KILLED);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}

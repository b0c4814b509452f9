package dev.gatun.request;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Hears how far a long step has come, from any thread. */
public interface Progress {
    void update(String state);

    /** Returns one that reports now and then, so that a step that is soon over says nothing. */
    static Progress to(Reporter reporter) {
        long interval = Duration.ofSeconds(15).toNanos();
        AtomicLong last = new AtomicLong(System.nanoTime());
        return state -> {
            long before = last.get();
            long now = System.nanoTime();
            if (now - before >= interval && last.compareAndSet(before, now)) {
                reporter.info("  " + state);
            }
        };
    }
}

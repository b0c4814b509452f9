package dev.gatun.benchmarks.libraries;

import java.util.Arrays;
import java.util.function.LongSupplier;

/** Times one step of a job, as {@code job.hpp} does. */
final class Job {
    private static final int CHECKED_STEPS = 100;
    private static final int ROUNDS = 30;
    private static final int TIMED_ROUNDS = 9;
    private static final int BATCH = 20;

    private Job() {}

    /** Prints a digest of the first results, and then the median nanoseconds of a step. Takes the milliseconds of a round. */
    static void run(String[] arguments, LongSupplier step) {
        long digest = 0;
        for (int i = 0; i < CHECKED_STEPS; i++) {
            digest = (31 * digest + step.getAsLong()) % 1_000_000_007;
        }
        System.out.println(digest);

        long[] times = new long[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            times[i] = round(Long.parseLong(arguments[0]) * 1_000_000, step);
        }
        Arrays.sort(times, ROUNDS - TIMED_ROUNDS, ROUNDS);
        System.out.println(times[ROUNDS - 1 - TIMED_ROUNDS / 2]);
    }

    /** Takes a result that is negative for a failure. */
    static void check(int status) {
        if (status < 0) {
            throw new IllegalStateException("A call failed with " + status);
        }
    }

    private static long round(long nanos, LongSupplier step) {
        long start = System.nanoTime();
        long steps = 0;
        long elapsed;
        do {
            for (int i = 0; i < BATCH; i++, steps++) {
                long unused = step.getAsLong();
            }
            elapsed = System.nanoTime() - start;
        } while (elapsed < nanos);
        return elapsed / steps;
    }
}

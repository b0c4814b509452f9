package dev.gatun.read.probes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Splits a list into batches, and works on them in parallel. The split depends only on the number of items and not on
 * the processors, so every machine gets the same answers.
 */
final class Batches {
    /** A smaller batch repeats more of the instantiations that others do too, and a larger one needs more memory. */
    private static final int ITEMS = 3_000;

    static final int WORKERS = Math.min(4, Runtime.getRuntime().availableProcessors());

    private Batches() {}

    /**
     * Calls {@code work} with each batch and its number on a worker thread, and {@code then} with each result, in
     * order, on this thread.
     *
     * @param pending how many batches may be running or waiting for {@code then} at once, which bounds the memory
     */
    static <T, R> void run(List<T> items, int pending, BiFunction<List<T>, Integer, R> work, Consumer<R> then) {
        int count = Math.ceilDiv(items.size(), ITEMS);
        Deque<CompletableFuture<R>> started = new ArrayDeque<>();
        try (ExecutorService pool = Executors.newFixedThreadPool(WORKERS)) {
            for (int next = 0; next < count || !started.isEmpty(); ) {
                while (next < count && started.size() < pending) {
                    int number = next++;
                    List<T> batch = items.subList(items.size() * number / count, items.size() * next / count);
                    started.add(CompletableFuture.supplyAsync(() -> work.apply(batch, number), pool));
                }
                then.accept(started.remove().join());
            }
        }
    }
}

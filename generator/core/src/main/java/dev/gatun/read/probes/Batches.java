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
 * Spreads the compiler's work over the processors. Where the batches part depends only on the number of items, so
 * every machine gets the same answers.
 */
final class Batches {
    /** Each batch instantiates again what it shares with the others, and all of it must fit in memory. */
    private static final int ITEMS = 3_000;

    static final int WORKERS = Math.min(4, Runtime.getRuntime().availableProcessors());

    private Batches() {}

    /** Has {@code work} done for each batch and its number, and hands the results to {@code then} in order. At most {@code pending} are begun and not yet handed on. */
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

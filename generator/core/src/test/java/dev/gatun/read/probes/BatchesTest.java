package dev.gatun.read.probes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchesTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1", "3000, 1", "3001, 2", "10000, 4"})
    void everyItemComesBackOnceAndInOrder(int size, int batches) {
        List<Integer> items = IntStream.range(0, size).boxed().toList();
        List<List<Integer>> results = new ArrayList<>();

        Batches.run(items, Integer.MAX_VALUE, (batch, _) -> batch, results::add);

        assertThat(results).hasSize(batches);
        assertThat(results.stream().flatMap(List::stream).toList()).isEqualTo(items);
    }

    @Test
    void aBatchWaitsUntilThereIsRoomForItsResult() {
        AtomicInteger handled = new AtomicInteger();
        List<Integer> ahead = new ArrayList<>();

        Batches.run(IntStream.range(0, 30_000).boxed().toList(), 2, (_, number) -> number - handled.get(), lead -> {
            ahead.add(lead);
            handled.incrementAndGet();
        });

        assertThat(ahead).hasSize(10).allMatch(lead -> lead < 2);
    }
}

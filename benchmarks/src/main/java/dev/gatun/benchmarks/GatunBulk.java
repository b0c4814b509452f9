package dev.gatun.benchmarks;

import by_gatun.Point;
import by_gatun.Store;
import by_gatun.global.workloads;
import org.openjdk.jmh.annotations.Benchmark;

/** Gatun's generated code, with one function marked as critical. */
public class GatunBulk extends Bulk {
    private final Store store = new Store();

    @Benchmark
    @Override
    public float arrayIn() {
        return workloads.ends(floats, floats.length);
    }

    @Benchmark
    @Override
    public float arrayInPlace() {
        return workloads.ends_critical(floats, floats.length);
    }

    @Benchmark
    @Override
    public float[] arrayInAndOut() {
        workloads.mark_end(floats, floats.length);
        return floats;
    }

    @Benchmark
    @Override
    public float[] vectorOut() {
        return store.floats().get();
    }

    @Benchmark
    @Override
    public long stringIn() {
        return workloads.length_of(text);
    }

    @Benchmark
    @Override
    public String stringOut() {
        return workloads.letters(MEGABYTE);
    }

    @Benchmark
    @Override
    public long stringsIn() {
        return workloads.total_length(words);
    }

    @Benchmark
    @Override
    public String[] stringsOut() {
        return store.words().get();
    }

    @Benchmark
    @Override
    public double objects() {
        double total = 0;
        for (Point point : store.points()) {
            total += point.y();
        }
        return total;
    }
}

package dev.gatun.benchmarks;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The workloads of {@code bulk.hpp}, which each binding implements. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public abstract class Bulk {
    static final int MEGABYTE = 1 << 20;

    float[] floats = counting(MEGABYTE / Float.BYTES);
    String text = "g".repeat(MEGABYTE);
    String[] words =
            IntStream.range(0, 10_000).mapToObj(i -> "word number " + i).toArray(String[]::new);

    public abstract float arrayIn();

    public abstract float arrayInPlace();

    public abstract float[] arrayInAndOut();

    public abstract float[] vectorOut();

    public abstract long stringIn();

    public abstract String stringOut();

    public abstract long stringsIn();

    public abstract String[] stringsOut();

    public abstract double objects();

    private static float[] counting(int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = i + 1f;
        }
        return values;
    }
}

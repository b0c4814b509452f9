package dev.gatun.benchmarks;

import by_javacpp.PointVector;
import by_javacpp.Store;
import by_javacpp.StringVector;
import by_javacpp.global.workloads;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.openjdk.jmh.annotations.Benchmark;

/** JavaCPP, by the quickest way that its classes offer. */
public class JavaCppBulk extends Bulk {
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
        try (FloatPointer values = store.floats()) {
            float[] copy = new float[(int) values.limit()];
            values.get(copy);
            return copy;
        }
    }

    @Benchmark
    @Override
    public long stringIn() {
        return workloads.length_of(text);
    }

    @Benchmark
    @Override
    public String stringOut() {
        try (BytePointer letters = workloads.letters(MEGABYTE)) {
            return letters.getString();
        }
    }

    @Benchmark
    @Override
    public long stringsIn() {
        try (StringVector vector = new StringVector(words)) {
            return workloads.total_length(vector);
        }
    }

    @Benchmark
    @Override
    public String[] stringsOut() {
        StringVector vector = store.words();
        String[] copy = new String[(int) vector.size()];
        for (int i = 0; i < copy.length; i++) {
            try (BytePointer word = vector.get(i)) {
                copy[i] = word.getString();
            }
        }
        return copy;
    }

    @Benchmark
    @Override
    public double objects() {
        PointVector points = store.points();
        double total = 0;
        for (long i = 0, size = points.size(); i < size; i++) {
            total += points.get(i).y();
        }
        return total;
    }
}

package dev.gatun.benchmarks.features;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The benchmark of any line. Each has a JVM of its own, so the JIT sees only one step, and inlines it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Step {
    /** A class, its method and a size, with colons between. */
    @Param("")
    String name = "";

    private LongSupplier step = () -> 0;

    static LongSupplier named(String name) throws ReflectiveOperationException {
        String[] parts = name.split(":", -1);
        return (LongSupplier)
                Class.forName(parts[0]).getMethod(parts[1], int.class).invoke(null, Integer.valueOf(parts[2]));
    }

    @Setup
    public void setUp() throws ReflectiveOperationException {
        step = named(name);
    }

    @Benchmark
    public long run() {
        return step.getAsLong();
    }
}

package dev.gatun.benchmarks;

import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The workloads, which each binding implements. The inputs are fields, so that the JIT cannot fold them. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public abstract class Calls {
    int two = 2;
    int three = 3;
    int visits = 1_000;
    String text = "thirty-two bytes of ASCII text..";
    long[] four = {1, 2, 3, 4};
    long[] thousand = LongStream.range(0, 1_000).toArray();

    public abstract int call();

    public abstract int method();

    public abstract int inlineCall();

    public abstract int inlineMethod();

    public abstract int field();

    public abstract int getter();

    public abstract int construct();

    public abstract double byValue();

    public abstract String echo();

    public abstract long view();

    public abstract long vector();

    public abstract long callbacks();

    public abstract String exception();

    final String messageOf(RuntimeException failure) {
        return Objects.requireNonNull(failure.getMessage());
    }
}

package dev.gatun.benchmarks;

import static dev.gatun.benchmarks.HandLibrary.*;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.openjdk.jmh.annotations.Benchmark;

/** The limit: a handle of exact types for each function, and no check of the arguments. */
public class HandCalls extends Calls {
    private static final long CAPACITY = 16 * 1024;

    private final MemorySegment scratch = Arena.ofAuto().allocate(CAPACITY, 16);
    private final HandObject.Live live = new HandObject.Live();
    private final HandObject counter = counter(1);
    private final HandObject gauge = gauge(1);

    @Benchmark
    @Override
    public int call() {
        try {
            return (int) ADD.invokeExact(two, three);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public int method() {
        try {
            return (int) INCREASE.invokeExact(counter.address(), three);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public int inlineCall() {
        try {
            return (int) ADD_INLINE.invokeExact(two, three);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public int inlineMethod() {
        try {
            return (int) RAISE.invokeExact(gauge.address(), three);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public int field() {
        return MEMORY.get(JAVA_INT, counter.address());
    }

    @Benchmark
    @Override
    public int getter() {
        return MEMORY.get(JAVA_INT, gauge.address());
    }

    @Benchmark
    @Override
    public int construct() {
        counter(three).close();
        return three;
    }

    @Benchmark
    @Override
    public double byValue() {
        try (HandObject point =
                new HandObject((long) MAKE_POINT.invokeExact((double) two, (double) three), DELETE_POINT, live)) {
            return MEMORY.get(JAVA_DOUBLE, point.address() + Double.BYTES);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public String echo() {
        byte[] bytes = text.getBytes(UTF_8);
        MemorySegment.copy(bytes, 0, scratch, JAVA_BYTE, 0, bytes.length);
        try {
            byte[] answer = new byte[(int) (long) ECHO.invokeExact(scratch.address(), (long) bytes.length, CAPACITY)];
            MemorySegment.copy(scratch, JAVA_BYTE, 0, answer, 0, answer.length);
            return new String(answer, UTF_8);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public long view() {
        MemorySegment.copy(four, 0, scratch, JAVA_LONG, 0, four.length);
        try {
            return (long) SUM_VIEW.invokeExact(scratch.address(), (long) four.length);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public long vector() {
        MemorySegment.copy(thousand, 0, scratch, JAVA_LONG, 0, thousand.length);
        try {
            return (long) SUM.invokeExact(scratch.address(), (long) thousand.length);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public long callbacks() {
        try {
            return (long) VISIT_ALL.invokeExact(VISITOR, visits);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public String exception() {
        try {
            return "returned " + fail();
        } catch (RuntimeException e) {
            return messageOf(e);
        }
    }

    private int fail() {
        int result;
        try {
            result = (int) FAIL.invokeExact(three, scratch.address(), CAPACITY);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
        if (result == Integer.MIN_VALUE) {
            throw new IllegalStateException(scratch.getString(0));
        }
        return result;
    }

    private HandObject counter(int start) {
        try {
            return new HandObject((long) COUNTER.invokeExact(start), DELETE_COUNTER, live);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    private HandObject gauge(int start) {
        try {
            return new HandObject((long) GAUGE.invokeExact(start), DELETE_GAUGE, live);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }
}

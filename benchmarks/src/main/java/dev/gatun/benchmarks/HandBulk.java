package dev.gatun.benchmarks;

import static dev.gatun.benchmarks.HandLibrary.*;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.openjdk.jmh.annotations.Benchmark;

/** The limit: only the copies that each workload needs, into memory that is already there. */
public class HandBulk extends Bulk {
    private static final int POINT_COUNT = 100_000;

    private final MemorySegment scratch = Arena.ofAuto().allocate(2L * MEGABYTE, 16);
    private final long store = store();

    @Benchmark
    @Override
    public float arrayIn() {
        MemorySegment.copy(floats, 0, scratch, JAVA_FLOAT, 0, floats.length);
        try {
            return (float) ENDS.invokeExact(scratch.address(), (long) floats.length);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public float arrayInPlace() {
        try {
            return (float) ENDS_IN_PLACE.invokeExact(MemorySegment.ofArray(floats), (long) floats.length);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public float[] arrayInAndOut() {
        MemorySegment.copy(floats, 0, scratch, JAVA_FLOAT, 0, floats.length);
        try {
            MARK_END.invokeExact(scratch.address(), (long) floats.length);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
        MemorySegment.copy(scratch, JAVA_FLOAT, 0, floats, 0, floats.length);
        return floats;
    }

    @Benchmark
    @Override
    public float[] vectorOut() {
        try {
            return MEMORY.asSlice((long) FLOATS.invokeExact(store), MEGABYTE).toArray(JAVA_FLOAT);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public long stringIn() {
        scratch.setString(0, text);
        try {
            return (long) LENGTH_OF.invokeExact(scratch.address(), (long) text.length());
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public String stringOut() {
        try {
            return stringAt((long) LETTERS.invokeExact((long) MEGABYTE), MEGABYTE);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public long stringsIn() {
        long next = 0;
        for (String word : words) {
            byte[] bytes = word.getBytes(UTF_8);
            scratch.set(JAVA_BYTE, next, (byte) bytes.length);
            MemorySegment.copy(bytes, 0, scratch, JAVA_BYTE, next + 1, bytes.length);
            next += 1L + bytes.length;
        }
        try {
            return (long) TOTAL_LENGTH.invokeExact(scratch.address(), (long) words.length);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    @Benchmark
    @Override
    public String[] stringsOut() {
        try {
            WORDS.invokeExact(store, scratch.address());
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
        String[] copy = new String[words.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = stringAt(scratch.getAtIndex(JAVA_LONG, 2L * i), (int) scratch.getAtIndex(JAVA_LONG, 2L * i + 1));
        }
        return copy;
    }

    @Benchmark
    @Override
    public double objects() {
        try {
            long first = (long) POINTS.invokeExact(store);
            double total = 0;
            for (int i = 0; i < POINT_COUNT; i++) {
                total += MEMORY.get(JAVA_DOUBLE, first + 16L * i + 8);
            }
            return total;
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    private static String stringAt(long address, int size) {
        byte[] bytes = new byte[size];
        MemorySegment.copy(MEMORY, JAVA_BYTE, address, bytes, 0, size);
        return new String(bytes, UTF_8);
    }

    private static long store() {
        try {
            return (long) STORE.invokeExact();
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }
}

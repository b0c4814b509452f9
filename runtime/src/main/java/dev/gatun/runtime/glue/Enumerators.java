package dev.gatun.runtime.glue;

import java.util.Arrays;
import java.util.function.ToLongFunction;

/** Finds the constant of a generated enum that has a C++ value: the first, if several have. */
public final class Enumerators<E extends Enum<E>> {
    private final long[] values;
    private final E[] constants;

    public Enumerators(E[] all, ToLongFunction<E> value) {
        values = Arrays.stream(all).mapToLong(value).distinct().sorted().toArray();
        constants = Arrays.copyOf(all, values.length);
        for (int i = all.length - 1; i >= 0; i--) {
            constants[Arrays.binarySearch(values, value.applyAsLong(all[i]))] = all[i];
        }
    }

    public E of(long value) {
        int index = Arrays.binarySearch(values, value);
        if (index < 0) {
            throw new IllegalArgumentException("C++ gave the value " + value + ", which the enum "
                    + constants.getClass().getComponentType().getSimpleName() + " does not list");
        }
        return constants[index];
    }

    /** Looks up a value that a program gives. Java keeps an unsigned one of that many bits as a negative number, and either will do. */
    public E find(long value, int bits) {
        int spare = Long.SIZE - bits;
        int index = Arrays.binarySearch(values, value >>> bits == 0 ? value << spare >> spare : value);
        if (index < 0) {
            throw new IllegalArgumentException("The enum "
                    + constants.getClass().getComponentType().getSimpleName() + " does not list the value " + value);
        }
        return constants[index];
    }
}

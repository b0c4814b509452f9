package dev.gatun.runtime.glue;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Finds the constant of a generated enum that has a C++ value: the first, if several have. */
public final class Enumerators<E extends Enum<E>> {
    private static final int MOST_UNLISTED = 1 << 16;

    private final long[] values;
    private final E[] constants;
    private final int count;
    private final Map<Long, E> unlisted = new ConcurrentHashMap<>();

    public Enumerators(E[] all, ToLongFunction<E> value) {
        count = all.length;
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

    /** Returns null for a value that is not listed. */
    public @Nullable E listed(long value) {
        // Most enums count up from zero.
        int index = value >= 0 && value < values.length && values[(int) value] == value
                ? (int) value
                : Arrays.binarySearch(values, value);
        return index < 0 ? null : constants[index];
    }

    @SuppressWarnings("EnumOrdinal") // Only the ordinal tells an unlisted object from a constant.
    public boolean isListed(E constant) {
        return constant.ordinal() < count;
    }

    /**
     * Returns an object of the enum that is none of its constants, so that the value can be printed and go back to C. Its ordinal
     * is past the last, so that no switch takes it for another.
     *
     * @param access that of the enum itself
     * @param primitive the type of its values
     */
    public E unlisted(long value, MethodHandles.Lookup access, Class<?> primitive) {
        E known = unlisted.get(value);
        if (known != null) {
            return known;
        }
        E made = make(value, access, primitive);
        known = unlisted.size() < MOST_UNLISTED ? unlisted.putIfAbsent(value, made) : null;
        return known == null ? made : known;
    }

    @SuppressWarnings("unchecked")
    private E make(long value, MethodHandles.Lookup access, Class<?> primitive) {
        MethodType type = MethodType.methodType(void.class, String.class, int.class, primitive);
        try {
            MethodHandle constructor = access.findConstructor(access.lookupClass(), type);
            return (E) MethodHandles.explicitCastArguments(
                            constructor, constructor.type().changeParameterType(2, long.class))
                    .invoke("UNLISTED_" + value, count, value);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalArgumentException(
                    "C gave the value " + value + ", which "
                            + access.lookupClass().getSimpleName() + " does not list",
                    e);
        }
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

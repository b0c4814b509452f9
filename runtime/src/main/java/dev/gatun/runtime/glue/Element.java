package dev.gatun.runtime.glue;

import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.Objects;

/**
 * How the elements of a primitive Java array lie in native memory.
 *
 * @param unsigned matters only where C's {@code long} is narrower than Java's
 */
public record Element(Class<?> javaType, ValueLayout layout, boolean unsigned) {
    public static final Element BOOLEAN = new Element(boolean.class, ValueLayout.JAVA_BYTE, false);
    public static final Element BYTE = of(ValueLayout.JAVA_BYTE);
    public static final Element SHORT = of(ValueLayout.JAVA_SHORT);
    public static final Element INT = of(ValueLayout.JAVA_INT);
    public static final Element LONG = of(ValueLayout.JAVA_LONG);
    public static final Element FLOAT = of(ValueLayout.JAVA_FLOAT);
    public static final Element DOUBLE = of(ValueLayout.JAVA_DOUBLE);
    public static final Element C_LONG = new Element(long.class, cLong(), false);
    public static final Element C_UNSIGNED_LONG = new Element(long.class, cLong(), true);

    private static Element of(ValueLayout layout) {
        return new Element(layout.carrier(), layout, false);
    }

    private static ValueLayout cLong() {
        return (ValueLayout)
                Objects.requireNonNull(Linker.nativeLinker().canonicalLayouts().get("long"));
    }

    long bytes(int count) {
        return layout.byteSize() * count;
    }

    void write(Object array, long address) {
        int count = Array.getLength(array);
        if (layout.carrier() == javaType) {
            MemorySegment.copy(array, 0, Memory.ALL, layout, address, count);
        } else if (array instanceof boolean[] flags) {
            for (int i = 0; i < count; i++) {
                Memory.put8(address + i, flags[i] ? 1 : 0);
            }
        } else {
            long[] values = (long[]) array;
            for (int i = 0; i < count; i++) {
                if (widen(values[i]) != values[i]) {
                    throw new ArithmeticException(values[i] + " does not fit this platform's 32-bit long");
                }
                Memory.put32(address + 4L * i, values[i]);
            }
        }
    }

    void read(long address, Object array) {
        int count = Array.getLength(array);
        if (layout.carrier() == javaType) {
            MemorySegment.copy(Memory.ALL, layout, address, array, 0, count);
        } else if (array instanceof boolean[] flags) {
            for (int i = 0; i < count; i++) {
                flags[i] = Memory.get8(address + i) != 0;
            }
        } else {
            long[] values = (long[]) array;
            for (int i = 0; i < count; i++) {
                values[i] = widen(Memory.get32(address + 4L * i));
            }
        }
    }

    private long widen(long low32) {
        return unsigned ? Integer.toUnsignedLong((int) low32) : (int) low32;
    }
}

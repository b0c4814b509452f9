package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Host;
import java.lang.reflect.Array;

/**
 * How the elements of a primitive Java array lie in native memory.
 *
 * @param width the bytes of each there
 * @param unsigned matters only where C's {@code long} is narrower than Java's
 */
public record Element(Class<?> javaType, int width, boolean unsigned) {
    private static final int WIDTH_OF_C_LONG = Host.ON_WINDOWS ? 4 : 8;

    public static final Element BOOLEAN = new Element(boolean.class, 1, false);
    public static final Element BYTE = new Element(byte.class, 1, false);
    public static final Element SHORT = new Element(short.class, 2, false);
    public static final Element INT = new Element(int.class, 4, false);
    public static final Element LONG = new Element(long.class, 8, false);
    public static final Element FLOAT = new Element(float.class, 4, false);
    public static final Element DOUBLE = new Element(double.class, 8, false);
    public static final Element C_LONG = new Element(long.class, WIDTH_OF_C_LONG, false);
    public static final Element C_UNSIGNED_LONG = new Element(long.class, WIDTH_OF_C_LONG, true);

    long bytes(int count) {
        return (long) width * count;
    }

    /** Returns whether Java's bytes are C's. A {@code bool} that C did not set may hold any byte. */
    boolean isPlain() {
        return javaType != boolean.class && (javaType != long.class || width == Long.BYTES);
    }

    void write(Object array, long address) {
        int count = Array.getLength(array);
        if (isPlain()) {
            Bridge.CURRENT.write(array, count, javaType, width, address);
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
        if (isPlain()) {
            Bridge.CURRENT.read(address, array, count, javaType, width);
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

    /** Reads a C {@code long} from a cell. */
    public long inCell(long address) {
        return width == Long.BYTES ? Memory.get64(address) : widen(Memory.get32(address));
    }

    long widen(long low32) {
        return unsigned ? Integer.toUnsignedLong((int) low32) : (int) low32;
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.access.Segments;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Brings what C++ changed in the copy of an array back to the array, by comparing the copy's bits with a snapshot. No
 * other element is stored, not even with its own value, since another thread may be writing it.
 */
final class Changes {
    /** Up to this many elements are compared one by one. */
    private static final int FEW = 128;

    /** A longer array is taken in stretches of this many words, most of which are changed wholly or not at all. */
    private static final int STRETCH = 256;

    /** The lowest bit of each element of a word, for elements of 1, 2, 4 and 8 bytes. */
    private static final long[] LOW_BITS = {0x0101_0101_0101_0101L, 0x0001_0001_0001_0001L, 0x0000_0001_0000_0001L, 1};

    /** Linked only for a long array of bytes, since that takes milliseconds. */
    private static final class Bytes {
        static final VarHandle AS_LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    }

    private Changes() {}

    /**
     * A snapshot is taken of the copy, since another thread may have written to the array meanwhile. Both places must have
     * room for the next multiple of 16 above {@code bytes}.
     */
    static void takeSnapshot(long copy, long snapshot, long bytes) {
        if (bytes <= 2 * Long.BYTES) {
            RawMemory.put64(snapshot, RawMemory.get64(copy));
            RawMemory.put64(snapshot + Long.BYTES, RawMemory.get64(copy + Long.BYTES));
        } else if (bytes <= (Jdk.HAS_FOREIGN ? 64 : 1024)) {
            for (long done = 0; done < bytes; done += Long.BYTES) {
                RawMemory.put64(snapshot + done, RawMemory.get64(copy + done));
            }
        } else if (Jdk.HAS_FOREIGN) {
            Segments.copy(copy, snapshot, bytes);
        } else {
            copyThroughHeap(copy, snapshot, (bytes + 7) / Long.BYTES);
        }
    }

    private static void copyThroughHeap(long copy, long snapshot, long words) {
        long[] carrier = new long[(int) Math.min(STRETCH, words)];
        for (long done = 0; done < words; done += STRETCH) {
            int length = (int) Math.min(STRETCH, words - done);
            readWords(copy + Long.BYTES * done, carrier, length);
            Bridge.CURRENT.write(carrier, length, long.class, Long.BYTES, snapshot + Long.BYTES * done);
        }
    }

    static void bringBack(Element element, long copy, long snapshot, Object array) {
        int count = Array.getLength(array);
        int done = count <= FEW ? 0 : compareStretches(element, copy, snapshot, array, count);
        compare(element, copy, snapshot, array, done, count);
    }

    /** Returns how many elements lay in whole words. Those are read into arrays, where the JIT compares many at once. */
    private static int compareStretches(Element element, long copy, long snapshot, Object array, int count) {
        int perWord = Long.BYTES / element.width();
        int whole = count - count % perWord;
        long[] now = new long[Math.min(STRETCH, whole / perWord)];
        long[] before = new long[now.length];
        Object carrier = null;
        for (int from = 0, length; from < whole; from += length) {
            if (Jdk.HAS_FOREIGN) {
                long same = Segments.sameBytes(
                        copy + element.bytes(from), snapshot + element.bytes(from), element.bytes(whole - from));
                from += (int) (same / Long.BYTES) * perWord;
            }
            length = Math.min(STRETCH * perWord, whole - from);
            int words = length / perWord;
            long offset = element.bytes(from);
            readWords(copy + offset, now, words);
            readWords(snapshot + offset, before, words);
            if (Arrays.equals(now, 0, words, before, 0, words)) {
                continue;
            }
            if (element.isPlain() && allDiffer(now, before, words, element.width())) {
                // The bridge fills an array only from its start.
                if (from == 0) {
                    Bridge.CURRENT.read(copy, array, length, element.javaType(), element.width());
                } else {
                    carrier = carrier == null ? Array.newInstance(element.javaType(), length) : carrier;
                    Bridge.CURRENT.read(copy + offset, carrier, length, element.javaType(), element.width());
                    System.arraycopy(carrier, 0, array, from, length);
                }
            } else if (array instanceof byte[] bytes && words == STRETCH) {
                compareByWords(now, before, bytes, from);
            } else {
                compare(element, copy, snapshot, array, from, from + length);
            }
        }
        return whole;
    }

    private static void readWords(long address, long[] words, int count) {
        Bridge.CURRENT.read(address, words, count, long.class, Long.BYTES);
    }

    private static boolean allDiffer(long[] now, long[] before, int words, int width) {
        long lowBits = LOW_BITS[Integer.numberOfTrailingZeros(width)];
        long borrows = 0;
        for (int i = 0; i < words; i++) {
            borrows |= borrows(now[i] ^ before[i], lowBits);
        }
        return (borrows & (lowBits << (Byte.SIZE * width - 1))) == 0;
    }

    /** Sets the highest bit of some element of a word if, and only if, one of them is zero. */
    private static long borrows(long word, long lowBits) {
        return (word - lowBits) & ~word;
    }

    /** Each type has a method of its own, so that the JIT inlines the one that a call needs. */
    private static void compare(Element element, long copy, long snapshot, Object array, int from, int to) {
        if (array instanceof int[] ints) {
            compare(copy, snapshot, ints, from, to);
        } else if (array instanceof float[] floats) {
            compare(copy, snapshot, floats, from, to);
        } else if (array instanceof double[] doubles) {
            compare(copy, snapshot, doubles, from, to);
        } else if (array instanceof byte[] bytes) {
            compare(copy, snapshot, bytes, from, to);
        } else if (array instanceof short[] shorts) {
            compare(copy, snapshot, shorts, from, to);
        } else if (array instanceof boolean[] flags) {
            compare(copy, snapshot, flags, from, to);
        } else if (element.isPlain()) {
            compare(copy, snapshot, (long[]) array, from, to);
        } else {
            compareNarrow(element, copy, snapshot, (long[]) array, from, to);
        }
    }

    private static void compare(long copy, long snapshot, boolean[] array, int from, int to) {
        for (int i = from; i < to; i++) {
            byte now = Bridge.CURRENT.get8(copy + i);
            if (now != Bridge.CURRENT.get8(snapshot + i)) {
                array[i] = now != 0;
            }
        }
    }

    private static void compare(long copy, long snapshot, byte[] array, int from, int to) {
        for (int i = from; i < to; i++) {
            byte now = Bridge.CURRENT.get8(copy + i);
            if (now != Bridge.CURRENT.get8(snapshot + i)) {
                array[i] = now;
            }
        }
    }

    private static void compare(long copy, long snapshot, short[] array, int from, int to) {
        for (int i = from; i < to; i++) {
            short now = Bridge.CURRENT.get16(copy + 2L * i);
            if (now != Bridge.CURRENT.get16(snapshot + 2L * i)) {
                array[i] = now;
            }
        }
    }

    private static void compare(long copy, long snapshot, int[] array, int from, int to) {
        for (int i = from; i < to; i++) {
            int now = Bridge.CURRENT.get32(copy + 4L * i);
            if (now != Bridge.CURRENT.get32(snapshot + 4L * i)) {
                array[i] = now;
            }
        }
    }

    private static void compare(long copy, long snapshot, long[] array, int from, int to) {
        for (int i = from; i < to; i++) {
            long now = Bridge.CURRENT.get64(copy + 8L * i);
            if (now != Bridge.CURRENT.get64(snapshot + 8L * i)) {
                array[i] = now;
            }
        }
    }

    private static void compare(long copy, long snapshot, float[] array, int from, int to) {
        for (int i = from; i < to; i++) {
            int now = Bridge.CURRENT.get32(copy + 4L * i);
            if (now != Bridge.CURRENT.get32(snapshot + 4L * i)) {
                array[i] = Float.intBitsToFloat(now);
            }
        }
    }

    private static void compare(long copy, long snapshot, double[] array, int from, int to) {
        for (int i = from; i < to; i++) {
            long now = Bridge.CURRENT.get64(copy + 8L * i);
            if (now != Bridge.CURRENT.get64(snapshot + 8L * i)) {
                array[i] = Double.longBitsToDouble(now);
            }
        }
    }

    private static void compareNarrow(Element element, long copy, long snapshot, long[] array, int from, int to) {
        for (int i = from; i < to; i++) {
            int now = Bridge.CURRENT.get32(copy + 4L * i);
            if (now != Bridge.CURRENT.get32(snapshot + 4L * i)) {
                array[i] = element.widen(now);
            }
        }
    }

    /** Bytes are often the same by chance, and are too many to take one by one. */
    private static void compareByWords(long[] now, long[] before, byte[] array, int from) {
        long lowBits = LOW_BITS[0];
        for (int i = 0; i < now.length; i++) {
            int first = from + Long.BYTES * i;
            long difference = now[i] ^ before[i];
            if ((borrows(difference, lowBits) & (lowBits << 7)) == 0) {
                Bytes.AS_LONGS.set(array, first, now[i]);
                continue;
            }
            // Every platform is little-endian.
            while (difference != 0) {
                int shift = Long.numberOfTrailingZeros(difference) & -Byte.SIZE;
                array[first + shift / Byte.SIZE] = (byte) (now[i] >>> shift);
                difference &= ~(0xFFL << shift);
            }
        }
    }
}

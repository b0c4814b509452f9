package dev.gatun.build.objects;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A little-endian file, read by offset. */
final class Bytes {
    private final ByteBuffer buffer;

    Bytes(byte[] content) {
        buffer = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    }

    int u8(int at) {
        return Byte.toUnsignedInt(buffer.get(at));
    }

    int u16(int at) {
        return Short.toUnsignedInt(buffer.getShort(at));
    }

    int i32(int at) {
        return buffer.getInt(at);
    }

    long i64(int at) {
        return buffer.getLong(at);
    }

    /** Reads a 64-bit offset, size or address, which in an object that fits an array fits an int. */
    int size(int at) {
        return Math.toIntExact(i64(at));
    }

    String string(int at) {
        return string(at, buffer.limit() - at);
    }

    /** Reads up to a NUL or the end of a field. */
    String string(int at, int fieldLength) {
        int length = 0;
        while (length < fieldLength && buffer.get(at + length) != 0) {
            length++;
        }
        return new String(buffer.array(), at, length, UTF_8);
    }
}

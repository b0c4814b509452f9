package dev.gatun.javacv;

import dev.gatun.runtime.NumberType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/** Direct buffers of any type, which the collector frees and so never dangle. */
final class Buffers {
    private static final int ALIGNMENT = 64;

    private Buffers() {}

    /** FFmpeg's vector code wants its memory aligned, and may go a little past the end. */
    static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocateDirect(bytes + 3 * ALIGNMENT)
                .alignedSlice(ALIGNMENT)
                .slice(0, bytes)
                .order(ByteOrder.nativeOrder());
    }

    static Buffer view(ByteBuffer bytes, int depth) {
        return switch (depth) {
            case Frame.DEPTH_BYTE, Frame.DEPTH_UBYTE -> bytes;
            case Frame.DEPTH_SHORT, Frame.DEPTH_USHORT -> bytes.asShortBuffer();
            case Frame.DEPTH_INT -> bytes.asIntBuffer();
            case Frame.DEPTH_LONG -> bytes.asLongBuffer();
            case Frame.DEPTH_FLOAT -> bytes.asFloatBuffer();
            case Frame.DEPTH_DOUBLE -> bytes.asDoubleBuffer();
            default -> throw new IllegalArgumentException("No picture has the depth " + depth);
        };
    }

    static NumberType typeOf(int depth) {
        return switch (depth) {
            case Frame.DEPTH_UBYTE -> NumberType.UNSIGNED_BYTE;
            case Frame.DEPTH_BYTE -> NumberType.BYTE;
            case Frame.DEPTH_USHORT -> NumberType.UNSIGNED_SHORT;
            case Frame.DEPTH_SHORT -> NumberType.SHORT;
            case Frame.DEPTH_INT -> NumberType.INT;
            case Frame.DEPTH_LONG -> NumberType.LONG;
            case Frame.DEPTH_FLOAT -> NumberType.FLOAT;
            default -> NumberType.DOUBLE;
        };
    }

    static int depthOf(Buffer buffer) {
        return buffer instanceof ShortBuffer
                ? Frame.DEPTH_SHORT
                : buffer instanceof IntBuffer
                        ? Frame.DEPTH_INT
                        : buffer instanceof LongBuffer
                                ? Frame.DEPTH_LONG
                                : buffer instanceof FloatBuffer
                                        ? Frame.DEPTH_FLOAT
                                        : buffer instanceof DoubleBuffer ? Frame.DEPTH_DOUBLE : Frame.DEPTH_UBYTE;
    }

    static int bytesOf(Buffer buffer, int elements) {
        return elements * Frame.pixelSize(depthOf(buffer));
    }

    /** Copies all of a buffer, with its position and limit. */
    static Buffer copy(Buffer from) {
        Buffer to = view(allocate(bytesOf(from, from.capacity())), depthOf(from));
        put(from.duplicate().clear(), to);
        return to.limit(from.limit()).position(from.position());
    }

    /** Moves the remaining elements to a buffer of the same type. */
    static void put(Buffer from, Buffer to) {
        switch (depthOf(from)) {
            case Frame.DEPTH_SHORT -> ((ShortBuffer) to).put((ShortBuffer) from);
            case Frame.DEPTH_INT -> ((IntBuffer) to).put((IntBuffer) from);
            case Frame.DEPTH_LONG -> ((LongBuffer) to).put((LongBuffer) from);
            case Frame.DEPTH_FLOAT -> ((FloatBuffer) to).put((FloatBuffer) from);
            case Frame.DEPTH_DOUBLE -> ((DoubleBuffer) to).put((DoubleBuffer) from);
            default -> ((ByteBuffer) to).put((ByteBuffer) from);
        }
    }

    /** Returns a pointer to all of a buffer, or to a copy of one that is on the heap. It keeps that memory alive. */
    static BytePointer startOf(Buffer buffer) {
        Buffer direct = (buffer.isDirect() ? buffer : copy(buffer)).duplicate().clear();
        int bytes = bytesOf(direct, direct.capacity());
        // No scope of the caller's may end it.
        return new BytePointer(new Pointer(direct).<Pointer>retainReference())
                .capacity(bytes)
                .limit(bytes);
    }
}

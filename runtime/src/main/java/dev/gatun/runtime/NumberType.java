package dev.gatun.runtime;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.bytedeco.javacpp.BooleanPointer;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.ShortPointer;
import org.bytedeco.javacpp.indexer.Bfloat16Indexer;
import org.bytedeco.javacpp.indexer.BooleanIndexer;
import org.bytedeco.javacpp.indexer.ByteIndexer;
import org.bytedeco.javacpp.indexer.DoubleIndexer;
import org.bytedeco.javacpp.indexer.FloatIndexer;
import org.bytedeco.javacpp.indexer.HalfIndexer;
import org.bytedeco.javacpp.indexer.Index;
import org.bytedeco.javacpp.indexer.Indexer;
import org.bytedeco.javacpp.indexer.IntIndexer;
import org.bytedeco.javacpp.indexer.LongIndexer;
import org.bytedeco.javacpp.indexer.ShortIndexer;
import org.bytedeco.javacpp.indexer.UByteIndexer;
import org.bytedeco.javacpp.indexer.UShortIndexer;

/**
 * The type of the elements in a native array, such as an image or a tensor. It lets you read and write that memory from Java,
 * through one of JavaCPP's indexers or an NIO buffer. Authors of presets use it to write methods such as
 * {@code Mat.createIndexer()}.
 *
 * <pre>{@code
 * // A matrix of 2 rows and 3 columns, stored row by row.
 * long[] sizes = {2, 3};
 * long[] strides = {3, 1};
 * FloatIndexer cells = (FloatIndexer) NumberType.FLOAT.indexer(matrix.data(), sizes, strides, true);
 * float last = cells.get(1, 2);
 * }</pre>
 *
 * <p>If C++ returned the pointer, the indexer or buffer keeps the memory's owner alive, as the pointer does. Nothing checks
 * that the sizes and strides fit the memory.
 */
public enum NumberType {
    /** A one-byte {@code bool}, for a {@link BooleanIndexer} or a {@code ByteBuffer}. */
    BOOLEAN(1),
    /** An {@code int8_t}, for a {@link ByteIndexer} or a {@code ByteBuffer}. */
    BYTE(1),
    /** A {@code uint8_t}, for a {@link UByteIndexer} or a {@code ByteBuffer}. */
    UNSIGNED_BYTE(1),
    /** An {@code int16_t}, for a {@link ShortIndexer} or a {@code ShortBuffer}. */
    SHORT(2),
    /** A {@code uint16_t}, for a {@link UShortIndexer} or a {@code ShortBuffer}. */
    UNSIGNED_SHORT(2),
    /** A 16-bit IEEE float, for a {@link HalfIndexer} or a {@code ShortBuffer} of its bits. */
    HALF(2),
    /** A {@code bfloat16}, for a {@link Bfloat16Indexer} or a {@code ShortBuffer} of its bits. */
    BFLOAT16(2),
    /** An {@code int32_t}, for an {@link IntIndexer} or an {@code IntBuffer}. */
    INT(4),
    /** An {@code int64_t}, for a {@link LongIndexer} or a {@code LongBuffer}. */
    LONG(8),
    /** A {@code float}, for a {@link FloatIndexer} or a {@code FloatBuffer}. */
    FLOAT(4),
    /** A {@code double}, for a {@link DoubleIndexer} or a {@code DoubleBuffer}. */
    DOUBLE(8);

    private final int bytes;

    NumberType(int bytes) {
        this.bytes = bytes;
    }

    /**
     * Returns an indexer over the array. Cast it to the class that this constant names.
     *
     * @param data the address of the first element
     * @param sizes the number of elements in each dimension
     * @param strides how many elements apart the neighbours in each dimension are. None may be negative
     * @param direct true to work on the native memory, or false to work on a copy that is written back when you release the
     *     indexer
     * @throws IllegalStateException if the array has no elements
     */
    public Indexer indexer(Pointer data, long[] sizes, long[] strides, boolean direct) {
        Index index = Index.create(sizes, strides);
        long count = extent(sizes, strides);
        return switch (this) {
            case BOOLEAN -> BooleanIndexer.create(view(data, BooleanPointer.class, count), index, direct);
            case BYTE -> ByteIndexer.create(view(data, BytePointer.class, count), index, direct);
            case UNSIGNED_BYTE -> UByteIndexer.create(view(data, BytePointer.class, count), index, direct);
            case SHORT -> ShortIndexer.create(view(data, ShortPointer.class, count), index, direct);
            case UNSIGNED_SHORT -> UShortIndexer.create(view(data, ShortPointer.class, count), index, direct);
            case HALF -> HalfIndexer.create(view(data, ShortPointer.class, count), index, direct);
            case BFLOAT16 -> Bfloat16Indexer.create(view(data, ShortPointer.class, count), index, direct);
            case INT -> IntIndexer.create(view(data, IntPointer.class, count), index, direct);
            case LONG -> LongIndexer.create(view(data, LongPointer.class, count), index, direct);
            case FLOAT -> FloatIndexer.create(view(data, FloatPointer.class, count), index, direct);
            case DOUBLE -> DoubleIndexer.create(view(data, DoublePointer.class, count), index, direct);
        };
    }

    /**
     * Returns a direct buffer from the first element to the last, including any gaps between rows. Cast it to the class that
     * this constant names.
     *
     * @param data the address of the first element
     * @param sizes the number of elements in each dimension
     * @param strides how many elements apart the neighbours in each dimension are. None may be negative
     * @throws IllegalStateException if the array has no elements, or spans more than {@link Integer#MAX_VALUE} bytes
     */
    public Buffer buffer(Pointer data, long[] sizes, long[] strides) {
        long size = extent(sizes, strides) * bytes;
        if (size > Integer.MAX_VALUE) {
            throw new IllegalStateException("A buffer cannot hold " + size + " bytes. Use an indexer.");
        }
        ByteBuffer all = view(data, BytePointer.class, size).asByteBuffer();
        return switch (this) {
            case BOOLEAN, BYTE, UNSIGNED_BYTE -> all;
            case SHORT, UNSIGNED_SHORT, HALF, BFLOAT16 -> all.asShortBuffer();
            case INT -> all.asIntBuffer();
            case LONG -> all.asLongBuffer();
            case FLOAT -> all.asFloatBuffer();
            case DOUBLE -> all.asDoubleBuffer();
        };
    }

    private static <P extends Pointer> P view(Pointer data, Class<P> type, long count) {
        return data.getPointer(type).capacity(count);
    }

    private static long extent(long[] sizes, long[] strides) {
        long last = 0;
        for (int i = 0; i < sizes.length; i++) {
            if (sizes[i] <= 0) {
                throw new IllegalStateException("There are no elements to index");
            }
            last += (sizes[i] - 1) * strides[i];
        }
        return last + 1;
    }
}

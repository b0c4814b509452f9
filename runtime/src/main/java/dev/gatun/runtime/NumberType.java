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
 * The elements of a library's own kind of array, such as an image or a tensor. A preset's helpers use this to offer indexers
 * and buffers, which keep alive whatever the pointer does. Strides count elements, and none may be negative.
 */
public enum NumberType {
    BOOLEAN(1),
    BYTE(1),
    UNSIGNED_BYTE(1),
    SHORT(2),
    UNSIGNED_SHORT(2),
    HALF(2),
    BFLOAT16(2),
    INT(4),
    LONG(8),
    FLOAT(4),
    DOUBLE(8);

    private final int bytes;

    NumberType(int bytes) {
        this.bytes = bytes;
    }

    /** Returns JavaCPP's indexer for this type. Unless it is {@code direct}, it works on a copy until it is released. */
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

    /** Returns a direct buffer from the first element to the last, with any gaps between them. */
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

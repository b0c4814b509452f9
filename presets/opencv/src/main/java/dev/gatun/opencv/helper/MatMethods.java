package dev.gatun.opencv.helper;

import static dev.gatun.opencv.global.opencv_core.*;

import dev.gatun.opencv.opencv_core.Mat;
import dev.gatun.opencv.opencv_core.Size;
import java.awt.image.BufferedImage;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.bytedeco.javacpp.*;
import org.bytedeco.javacpp.indexer.*;

/** The methods of {@link Mat} that are written in Java. */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // As in JavaCPP, the caller names the type.
public interface MatMethods extends Indexable {
    /** Returns the width and the height. */
    default Size size() {
        return mat().sizes().apply();
    }

    default int size(int dimension) {
        return mat().sizes().get(Objects.checkIndex(dimension, Math.max(2, mat().dims())));
    }

    /** Returns the bytes from one row to the next. */
    default long step() {
        return step(0);
    }

    default long step(int dimension) {
        return mat().steps().get(Objects.checkIndex(dimension, Math.max(2, mat().dims())));
    }

    /** Returns an indexer of the depth's type, with the channel as its last index. It keeps the pixels alive. */
    default <I extends Indexer> I createIndexer() {
        return createIndexer(true);
    }

    /** Unless it is {@code direct}, it works on a copy, which {@code release()} writes back. */
    @Override
    default <I extends Indexer> I createIndexer(boolean direct) {
        int dims = mat().dims();
        long[] sizes = new long[dims + 1];
        long[] strides = new long[dims + 1];
        for (int i = 0; i <= dims; i++) {
            sizes[i] = i < dims ? size(i) : mat().channels();
            strides[i] = i < dims ? mat().step1(i) : 1;
        }
        Index index = Index.create(sizes, strides);
        BytePointer bytes = pixels();
        long count = bytes.capacity() / mat().elemSize1();
        Indexer indexer = switch (mat().depth()) {
            case CV_8U -> UByteIndexer.create(bytes, index, direct);
            case CV_8S -> ByteIndexer.create(bytes, index, direct);
            case CV_16U -> UShortIndexer.create(new ShortPointer(bytes).capacity(count), index, direct);
            case CV_16S -> ShortIndexer.create(new ShortPointer(bytes).capacity(count), index, direct);
            case CV_16F -> HalfIndexer.create(new ShortPointer(bytes).capacity(count), index, direct);
            case CV_32S -> IntIndexer.create(new IntPointer(bytes).capacity(count), index, direct);
            case CV_32F -> FloatIndexer.create(new FloatPointer(bytes).capacity(count), index, direct);
            default -> DoubleIndexer.create(new DoublePointer(bytes).capacity(count), index, direct);
        };
        return (I) indexer.indexable(this);
    }

    /** Returns a direct buffer of the depth's type, which keeps the pixels alive. Rows lie {@link #step} bytes apart. */
    default <B extends Buffer> B createBuffer() {
        ByteBuffer bytes = pixels().asByteBuffer();
        return (B)
                switch (mat().depth()) {
                    case CV_8U, CV_8S -> bytes;
                    case CV_16U, CV_16S, CV_16F -> bytes.asShortBuffer();
                    case CV_32S -> bytes.asIntBuffer();
                    case CV_32F -> bytes.asFloatBuffer();
                    default -> bytes.asDoubleBuffer();
                };
    }

    /** Copies an 8-bit image that is grey, BGR or BGRA. */
    default BufferedImage toBufferedImage() {
        return Images.toBufferedImage(mat());
    }

    /** A second header holds a count on the pixels, so they outlast this Mat's release, or its use as an output. */
    private BytePointer pixels() {
        if (mat().empty()) {
            throw new IllegalStateException("This Mat is empty");
        }
        Mat header = new Mat(mat()).retainReference();
        long bytes = header.elemSize();
        for (int i = 0; i < header.dims(); i++) {
            bytes += (size(i) - 1) * step(i);
        }
        return header.data().capacity(bytes);
    }

    private Mat mat() {
        return (Mat) this;
    }
}

package dev.gatun.opencv.helper;

import static dev.gatun.opencv.global.opencv_core.*;

import dev.gatun.opencv.opencv_core.Mat;
import dev.gatun.opencv.opencv_core.Size;
import dev.gatun.runtime.NumberType;
import java.awt.image.BufferedImage;
import java.nio.Buffer;
import java.util.Objects;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.indexer.Indexable;
import org.bytedeco.javacpp.indexer.Indexer;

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
        return (I) numberType().indexer(pixels(), shape(), strides(), direct).indexable(this);
    }

    /** Returns a direct buffer of the depth's type, which keeps the pixels alive. Rows lie {@link #step} bytes apart. */
    default <B extends Buffer> B createBuffer() {
        return (B) numberType().buffer(pixels(), shape(), strides());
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
        return new Mat(mat()).<Mat>retainReference().data();
    }

    private long[] shape() {
        return IntStream.rangeClosed(0, mat().dims())
                .mapToLong(i -> i < mat().dims() ? size(i) : mat().channels())
                .toArray();
    }

    private long[] strides() {
        return IntStream.rangeClosed(0, mat().dims())
                .mapToLong(i -> i < mat().dims() ? mat().step1(i) : 1)
                .toArray();
    }

    private NumberType numberType() {
        return switch (mat().depth()) {
            case CV_8U -> NumberType.UNSIGNED_BYTE;
            case CV_8S -> NumberType.BYTE;
            case CV_16U -> NumberType.UNSIGNED_SHORT;
            case CV_16S -> NumberType.SHORT;
            case CV_16F -> NumberType.HALF;
            case CV_32S -> NumberType.INT;
            case CV_32F -> NumberType.FLOAT;
            default -> NumberType.DOUBLE;
        };
    }

    private Mat mat() {
        return (Mat) this;
    }
}

package dev.gatun.javacv;

import static dev.gatun.opencv.global.opencv_core.*;

import dev.gatun.opencv.opencv_core.Mat;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** Converts between a {@link Frame} and a {@code Mat}, which then share their pixels and keep them alive. */
public abstract class OpenCVFrameConverter<F> extends FrameConverter<F> {
    /** By OpenCV's numbers for them. */
    private static final List<Integer> DEPTHS = List.of(
            Frame.DEPTH_UBYTE,
            Frame.DEPTH_BYTE,
            Frame.DEPTH_USHORT,
            Frame.DEPTH_SHORT,
            Frame.DEPTH_INT,
            Frame.DEPTH_FLOAT,
            Frame.DEPTH_DOUBLE);

    public static class ToMat extends OpenCVFrameConverter<Mat> {
        public ToMat() {}

        @Override
        public @Nullable Mat convert(@Nullable Frame frame) {
            return convertToMat(frame);
        }
    }

    protected OpenCVFrameConverter() {}

    public @Nullable Mat convertToMat(@Nullable Frame frame) {
        if (frame == null || frame.image == null) {
            return null;
        }
        int depth = DEPTHS.indexOf(frame.imageDepth);
        BytePointer pixels = Buffers.startOf(frame.image[0]);
        long size = Frame.pixelSize(frame.imageDepth);
        if (depth < 0
                || ((frame.imageHeight - 1L) * frame.imageStride + (long) frame.imageWidth * frame.imageChannels) * size
                        > pixels.capacity()) {
            throw new IllegalArgumentException("No Mat has the depth of this frame, or its buffer is too small for it");
        }
        return new Mat(
                frame.imageHeight,
                frame.imageWidth,
                CV_MAKETYPE(depth, frame.imageChannels),
                pixels,
                frame.imageStride * size);
    }

    public @Nullable Frame convert(@Nullable Mat mat) {
        if (mat == null || mat.empty()) {
            return null;
        }
        if (mat.dims() != 2 || mat.depth() >= DEPTHS.size()) {
            throw new IllegalArgumentException(
                    "A frame cannot hold a " + typeToString(mat.type()) + " of " + mat.dims() + " dimensions");
        }
        Frame frame = new Frame();
        frame.setImage(
                mat.cols(), mat.rows(), DEPTHS.get(mat.depth()), mat.channels(), (int) mat.step1(), mat.createBuffer());
        frame.opaque = mat;
        return frame;
    }
}

package dev.gatun.javacv;

import dev.gatun.opencv.opencv_core.Mat;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Conversions whose results have memory of their own. */
public final class Java2DFrameUtils {
    private static final Java2DFrameConverter IMAGES = new Java2DFrameConverter();

    private Java2DFrameUtils() {}

    public static @Nullable BufferedImage toBufferedImage(Frame frame) {
        return IMAGES.convert(frame);
    }

    public static @Nullable BufferedImage toBufferedImage(Mat mat) {
        return IMAGES.convert(new OpenCVFrameConverter.ToMat().convert(mat));
    }

    public static @Nullable Frame toFrame(BufferedImage image) {
        return IMAGES.convert(image);
    }

    public static @Nullable Frame toFrame(Mat mat) {
        return new OpenCVFrameConverter.ToMat().convert(mat.clone());
    }

    public static @Nullable Mat toMat(Frame frame) {
        return new OpenCVFrameConverter.ToMat().convert(frame.clone());
    }

    public static @Nullable Mat toMat(BufferedImage image) {
        return new OpenCVFrameConverter.ToMat().convert(IMAGES.convert(image));
    }
}

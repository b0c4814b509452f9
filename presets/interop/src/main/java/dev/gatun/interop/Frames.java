package dev.gatun.interop;

import static dev.gatun.ffmpeg.global.avutil.*;
import static dev.gatun.ffmpeg.global.swscale.*;
import static dev.gatun.opencv.global.opencv_core.*;

import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.opencv.opencv_core.Mat;
import java.util.Map;

/** Converts between FFmpeg's frames and OpenCV's matrices. */
public final class Frames {
    private static final Map<Integer, Integer> TYPES = Map.of(
            AV_PIX_FMT_GRAY8,
            CV_8UC1,
            AV_PIX_FMT_BGR24,
            CV_8UC3,
            AV_PIX_FMT_BGRA,
            CV_8UC4,
            AV_PIX_FMT_GRAY16,
            CV_16UC1,
            AV_PIX_FMT_GRAYF32,
            CV_32FC1);

    private Frames() {}

    /**
     * Returns a matrix of a frame's pixels if they are grey, BGR or BGRA, and else of a copy in BGR. It has a reference of its own,
     * so the frame may be freed or used again.
     */
    public static Mat toMat(AVFrame frame) {
        int format = TYPES.containsKey(frame.format()) ? frame.format() : AV_PIX_FMT_BGR24;
        Pixels pixels = Pixels.of(frame, format);
        return new Mat(frame.height(), frame.width(), TYPES.getOrDefault(format, CV_8UC3), pixels, pixels.stride);
    }

    /** Returns a frame of the same pixels, which are grey, BGR or BGRA. Free it with {@code av_frame_free}. */
    public static AVFrame toAVFrame(Mat mat) {
        int format = TYPES.keySet().stream()
                .filter(each -> mat.dims() == 2 && TYPES.getOrDefault(each, -1) == mat.type())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No pixel format is that of a "
                        + typeToString(mat.type()) + " of " + mat.dims() + " dimensions"));
        return Pixels.lend(mat.createBuffer(), format, mat.cols(), mat.rows(), Math.toIntExact(mat.step()));
    }
}

package dev.gatun.ffmpeg.helper;

import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.ffmpeg.avutil.AVRational;
import dev.gatun.ffmpeg.global.avutil;
import java.awt.image.BufferedImage;
import java.util.function.UnaryOperator;
import org.bytedeco.javacpp.BytePointer;

/** The functions of {@code avutil} that are written in Java. */
public class UtilFunctions {
    protected UtilFunctions() {}

    /** Returns the constant of this name, as in JavaCPP. */
    public static int AVERROR_EOF() {
        return avutil.AVERROR_EOF;
    }

    /** Returns the constant of this name, as in JavaCPP. */
    public static int AVERROR_INVALIDDATA() {
        return avutil.AVERROR_INVALIDDATA;
    }

    /** Describes an error code. */
    public static String av_err2str(int error) {
        return text(avutil.AV_ERROR_MAX_STRING_SIZE, out -> avutil.av_make_error_string(out, out.capacity(), error));
    }

    public static String av_fourcc2str(int fourcc) {
        return text(avutil.AV_FOURCC_MAX_STRING_SIZE, out -> avutil.av_fourcc_make_string(out, fourcc));
    }

    public static String av_ts2str(long timestamp) {
        return text(avutil.AV_TS_MAX_STRING_SIZE, out -> avutil.av_ts_make_string(out, timestamp));
    }

    public static String av_ts2timestr(long timestamp, AVRational timeBase) {
        return text(avutil.AV_TS_MAX_STRING_SIZE, out -> avutil.av_ts_make_time_string(out, timestamp, timeBase));
    }

    /** Copies an image to a new frame of that pixel format, which the caller must free with {@code av_frame_free}. */
    public static AVFrame toAVFrame(BufferedImage image, int pixelFormat) {
        return Images.toFrame(image, pixelFormat);
    }

    private static String text(int size, UnaryOperator<BytePointer> writer) {
        try (BytePointer out = new BytePointer(size)) {
            return writer.apply(out).limit(0).getString();
        }
    }
}

package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avutil.*;
import static dev.gatun.ffmpeg.global.swscale.*;

import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.ffmpeg.swscale.SwsContext;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** Converts pictures between a {@link Frame} and FFmpeg's frames, with their size and pixel format. */
final class Pictures implements AutoCloseable {
    private static final int ROW_ALIGNMENT = 64;

    /** Points into the memory of a {@link Frame}, and owns none. */
    private final AVFrame view = av_frame_alloc();

    private @Nullable SwsContext scaler;
    private @Nullable ByteBuffer pixels;
    private @Nullable Buffer viewed;

    @SuppressWarnings("UnusedVariable") // It keeps the memory that the view points into.
    private @Nullable BytePointer memory;

    /** Returns the format that a frame's channels suggest. */
    static int formatOf(Frame frame) {
        if (frame.pixelFormat != AV_PIX_FMT_NONE) {
            return frame.pixelFormat;
        }
        int bytes = Frame.pixelSize(frame.imageDepth);
        int format = bytes == 2 && frame.imageChannels == 1
                ? AV_PIX_FMT_GRAY16
                : bytes != 1
                        ? AV_PIX_FMT_NONE
                        : switch (frame.imageChannels) {
                            case 1 -> AV_PIX_FMT_GRAY8;
                            case 2 -> AV_PIX_FMT_NV21;
                            case 3 -> AV_PIX_FMT_BGR24;
                            case 4 -> AV_PIX_FMT_RGBA;
                            default -> AV_PIX_FMT_NONE;
                        };
        if (format == AV_PIX_FMT_NONE) {
            throw new Av.Failure(
                    "No pixel format has " + frame.imageChannels + " channels of depth " + frame.imageDepth);
        }
        return format;
    }

    /** Returns FFmpeg's frame for the same memory, which lasts until the next call. */
    AVFrame viewOf(Frame frame, int format) {
        Buffer buffer = frame.image[0];
        boolean packed = av_pix_fmt_count_planes(format) == 1;
        int row = Av.check(av_image_get_linesize(format, frame.imageWidth, 0), "take this picture");
        int stride = packed ? frame.imageStride * Frame.pixelSize(frame.imageDepth) : row;
        long needed = packed
                ? (frame.imageHeight - 1L) * stride + row
                : av_image_get_buffer_size(format, frame.imageWidth, frame.imageHeight, 1);
        if (stride < row || needed > Buffers.bytesOf(buffer, buffer.capacity())) {
            throw new Av.Failure("This frame's buffer is too small for " + frame.imageWidth + "x" + frame.imageHeight
                    + " pixels of " + av_get_pix_fmt_name(format));
        }
        return point(buffer, format, frame.imageWidth, frame.imageHeight, stride);
    }

    @SuppressWarnings("ReferenceEquality")
    private AVFrame point(Buffer buffer, int format, int width, int height, int stride) {
        if (buffer != viewed
                || !buffer.isDirect()
                || view.format() != format
                || view.width() != width
                || view.height() != height) {
            BytePointer start = Buffers.startOf(buffer);
            Av.check(
                    av_image_fill_arrays(view.data(), view.linesize(), start, format, width, height, 1),
                    "lay out this picture");
            view.format(format).width(width).height(height);
            memory = start;
            viewed = buffer;
        }
        return view.linesize(0, stride);
    }

    /** Has {@code to} show a converted picture, in memory that the next call uses again. */
    void convert(AVFrame from, int format, int width, int height, int flags, Frame to) {
        boolean packed = av_pix_fmt_count_planes(format) == 1;
        int padded = width;
        for (int step = 2;
                packed && step <= ROW_ALIGNMENT && av_image_get_linesize(format, padded, 0) % ROW_ALIGNMENT != 0;
                step *= 2) {
            padded = (width + step - 1) & -step;
        }
        int size = Av.check(av_image_get_buffer_size(format, padded, height, 1), "hold this picture");
        ByteBuffer bytes = pixels != null && pixels.capacity() == size ? pixels : Buffers.allocate(size);
        pixels = bytes;
        int stride = av_image_get_linesize(format, padded, 0);
        scale(from, point(bytes, format, width, height, stride), flags);
        to.setImage(width, height, Frame.DEPTH_UBYTE, Math.max(1, stride / padded), stride, bytes.clear());
        to.pixelFormat = format;
    }

    void scale(AVFrame from, AVFrame to, int flags) {
        SwsContext earlier = scaler;
        // A failure frees the earlier one.
        scaler = null;
        scaler = Av.require(
                sws_getCachedContext(
                        earlier,
                        from.width(),
                        from.height(),
                        from.format(),
                        to.width(),
                        to.height(),
                        to.format(),
                        flags == 0 ? SWS_BILINEAR : flags,
                        null,
                        null,
                        null),
                "Cannot convert between these pixel formats");
        Av.check(
                sws_scale(scaler, from.data(), from.linesize(), 0, from.height(), to.data(), to.linesize()),
                "convert a picture");
    }

    @Override
    public void close() {
        sws_freeContext(scaler);
        av_frame_free(view);
    }
}

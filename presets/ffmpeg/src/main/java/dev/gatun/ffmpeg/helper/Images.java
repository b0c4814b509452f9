package dev.gatun.ffmpeg.helper;

import static dev.gatun.ffmpeg.global.avutil.*;
import static dev.gatun.ffmpeg.global.swscale.*;

import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.ffmpeg.avutil.AVPixFmtDescriptor;
import dev.gatun.ffmpeg.swscale.SwsContext;
import java.awt.image.BufferedImage;
import org.bytedeco.javacpp.IntPointer;

/** All that needs the module java.desktop, so that other programs run without it. */
final class Images {
    private Images() {}

    static BufferedImage toBufferedImage(AVFrame frame) {
        int width = frame.width();
        AVPixFmtDescriptor format = av_pix_fmt_desc_get(frame.format());
        if (format == null || width <= 0 || frame.data(0) == null) {
            throw new IllegalArgumentException("This AVFrame holds no picture");
        }
        boolean alpha = (format.flags() & AV_PIX_FMT_FLAG_ALPHA) != 0;
        BufferedImage image = new BufferedImage(
                width, frame.height(), alpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        AVFrame argb = convert(frame, AV_PIX_FMT_RGB32);
        try {
            int[] row = new int[width];
            for (int y = 0; y < frame.height(); y++) {
                row(argb, y).get(row);
                image.getRaster().setDataElements(0, y, width, 1, row);
            }
            return image;
        } finally {
            av_frame_free(argb);
        }
    }

    static AVFrame toFrame(BufferedImage image, int pixelFormat) {
        int width = image.getWidth();
        AVFrame argb = av_frame_alloc().width(width).height(image.getHeight()).format(AV_PIX_FMT_RGB32);
        try {
            check(av_frame_get_buffer(argb, 0));
            int[] row = new int[width];
            for (int y = 0; y < image.getHeight(); y++) {
                row(argb, y).put(image.getRGB(0, y, width, 1, row, 0, width));
            }
            return convert(argb, pixelFormat);
        } finally {
            av_frame_free(argb);
        }
    }

    private static IntPointer row(AVFrame argb, int y) {
        return new IntPointer(argb.data(0)).position((long) y * argb.linesize(0) / Integer.BYTES);
    }

    /** A context that is not initialised takes the formats, the range and the colour space from the frames. */
    private static AVFrame convert(AVFrame from, int pixelFormat) {
        AVFrame to = av_frame_alloc().width(from.width()).height(from.height()).format(pixelFormat);
        SwsContext context = sws_alloc_context();
        int status = sws_scale_frame(context, to, from);
        sws_free_context(context);
        if (status < 0) {
            av_frame_free(to);
        }
        check(status);
        return to;
    }

    private static void check(int status) {
        if (status < 0) {
            throw new IllegalArgumentException("FFmpeg cannot convert this picture: " + av_err2str(status));
        }
    }
}

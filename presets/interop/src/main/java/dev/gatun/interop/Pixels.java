package dev.gatun.interop;

import static dev.gatun.ffmpeg.global.avutil.*;
import static dev.gatun.ffmpeg.global.swscale.*;

import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.ffmpeg.avutil.PointerUBytePointerCallback;
import dev.gatun.ffmpeg.swscale.SwsContext;
import dev.gatun.runtime.UserData;
import java.nio.Buffer;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/** A pointer to the one plane of a frame, which holds a reference to that until it is collected. */
final class Pixels extends Pointer {
    private static final PointerUBytePointerCallback GIVE_BACK =
            (lender, data) -> UserData.find(lender, Loan.class).end();

    /** The bytes from one row to the next. */
    final int stride;

    /** Keeps memory of Java's for as long as FFmpeg has a reference to it. */
    private static final class Loan {
        final Pointer memory;
        final UserData handle = UserData.of(this).retainReference();

        Loan(Pointer memory) {
            this.memory = memory;
        }

        void end() {
            handle.close();
        }
    }

    /** It must not refer to the pointer, which would then never be collected. */
    private record Release(AVFrame frame) implements Deallocator {
        @Override
        public void deallocate() {
            av_frame_free(frame);
        }
    }

    private Pixels(AVFrame own) {
        address = own.data(0).address();
        stride = own.linesize(0);
        limit = capacity = (long) stride * own.height();
        deallocator(new Release(own));
    }

    /** Converts the frame if it has another format, or runs from the bottom up. */
    static Pixels of(AVFrame frame, int format) {
        if (frame.width() <= 0 || frame.data(0) == null) {
            throw new IllegalArgumentException("This AVFrame holds no picture in main memory");
        }
        AVFrame own = av_frame_alloc();
        int status = frame.format() == format && frame.linesize(0) > 0
                ? av_frame_ref(own, frame)
                : convert(frame, own.format(format).width(frame.width()).height(frame.height()));
        if (status < 0) {
            av_frame_free(own);
            throw new IllegalArgumentException("FFmpeg cannot convert this picture: " + av_err2str(status));
        }
        return new Pixels(own);
    }

    private static int convert(AVFrame from, AVFrame to) {
        try (SwsContext context = sws_alloc_context()) {
            int status = av_frame_get_buffer(to, 0);
            return status < 0 ? status : sws_scale_frame(context, to, from);
        }
    }

    /** Returns a frame over a direct buffer, which it keeps alive. */
    static AVFrame lend(Buffer pixels, int format, int width, int height, int stride) {
        Loan loan = new Loan(new Pointer(pixels).retainReference());
        BytePointer start = new BytePointer(loan.memory);
        AVFrame frame =
                av_frame_alloc().format(format).width(width).height(height).linesize(0, stride);
        frame.buf(
                0,
                av_buffer_create(
                        start,
                        (height - 1L) * stride + av_image_get_linesize(format, width, 0),
                        GIVE_BACK,
                        loan.handle,
                        0));
        return frame.data(0, frame.buf(0).data());
    }
}

package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avutil.*;
import static dev.gatun.ffmpeg.global.swresample.*;

import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.ffmpeg.swresample.SwrContext;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts samples between Java's buffers and FFmpeg's frames, with their rate, channels and format. */
final class Sounds implements AutoCloseable {
    private final AVFrame given = av_frame_alloc();
    private final AVFrame converted = av_frame_alloc();
    private final SwrContext resampler = swr_alloc();
    private ByteBuffer[] planes = {};

    /** Takes the format from the type of the buffers, and from whether there is one for each channel. */
    static int formatOf(Buffer[] samples) {
        int packed = switch (Buffers.depthOf(samples[0])) {
            case Frame.DEPTH_SHORT -> AV_SAMPLE_FMT_S16;
            case Frame.DEPTH_INT -> AV_SAMPLE_FMT_S32;
            case Frame.DEPTH_LONG -> AV_SAMPLE_FMT_S64;
            case Frame.DEPTH_FLOAT -> AV_SAMPLE_FMT_FLT;
            case Frame.DEPTH_DOUBLE -> AV_SAMPLE_FMT_DBL;
            default -> AV_SAMPLE_FMT_U8;
        };
        return samples.length > 1 ? av_get_planar_sample_fmt(packed) : packed;
    }

    private static int depthOf(int format) {
        return switch (av_get_packed_sample_fmt(format)) {
            case AV_SAMPLE_FMT_S16 -> Frame.DEPTH_SHORT;
            case AV_SAMPLE_FMT_S32 -> Frame.DEPTH_INT;
            case AV_SAMPLE_FMT_S64 -> Frame.DEPTH_LONG;
            case AV_SAMPLE_FMT_FLT -> Frame.DEPTH_FLOAT;
            case AV_SAMPLE_FMT_DBL -> Frame.DEPTH_DOUBLE;
            default -> Frame.DEPTH_UBYTE;
        };
    }

    static void describe(AVFrame frame, int format, int rate, int channels) {
        av_frame_unref(frame);
        av_channel_layout_default(frame.format(format).sample_rate(rate).ch_layout(), channels);
    }

    /** Copies the remaining samples to a frame that lasts until the next call. */
    AVFrame copyOf(Buffer[] samples, int rate, int channels) {
        if (channels <= 0
                || (samples.length > 1 && samples.length != channels)
                || Stream.of(samples).anyMatch(each -> each.remaining() != samples[0].remaining())) {
            throw new Av.Failure(
                    "Sound of " + channels + " channels needs one buffer, or one of the same length for each");
        }
        int count = samples[0].remaining() * samples.length / channels;
        int each = count * channels / samples.length;
        describe(given, formatOf(samples), rate, channels);
        given.nb_samples(count);
        if (count > 0) {
            Av.check(av_frame_get_buffer(given, 0), "hold these samples");
            for (int i = 0; i < samples.length; i++) {
                Buffers.put(
                        samples[i].slice().limit(each),
                        Buffers.view(
                                planeOf(given, i, Buffers.bytesOf(samples[i], each)), Buffers.depthOf(samples[i])));
            }
        }
        return given;
    }

    private static ByteBuffer planeOf(AVFrame frame, int index, int bytes) {
        return frame.extended_data(index).capacity(bytes).asByteBuffer().order(ByteOrder.nativeOrder());
    }

    /** Returns a frame that lasts until the next call. A new rate holds a few samples back, until it is given null. */
    AVFrame convert(@Nullable AVFrame from, int format, int rate, int channels) {
        describe(converted, format, rate, channels);
        if (from == null && swr_is_initialized(resampler) == 0) {
            return converted;
        }
        if (from != null && from.ch_layout().order() == AV_CHANNEL_ORDER_UNSPEC) {
            av_channel_layout_default(from.ch_layout(), from.ch_layout().nb_channels());
        }
        int status = swr_convert_frame(resampler, converted, from);
        if (status < 0 && from != null) {
            // What comes in or goes out has changed.
            swr_close(resampler);
            describe(converted, format, rate, channels);
            status = swr_convert_frame(resampler, converted, from);
        }
        Av.check(status, "convert samples");
        return converted;
    }

    /** Forgets what is held back. */
    void reset() {
        swr_close(resampler);
    }

    /** Has {@code to} hold these samples, in memory that the next call uses again. */
    void copy(AVFrame from, Frame to) {
        int channels = from.ch_layout().nb_channels();
        int count = av_sample_fmt_is_planar(from.format()) != 0 ? channels : 1;
        int bytes = from.nb_samples() * av_get_bytes_per_sample(from.format()) * channels / count;
        if (planes.length != count || planes[0].capacity() < bytes) {
            planes = Stream.generate(() -> Buffers.allocate(bytes)).limit(count).toArray(ByteBuffer[]::new);
        }
        to.samples = new Buffer[count];
        for (int i = 0; i < count; i++) {
            planes[i].clear().put(0, planeOf(from, i, bytes), 0, bytes);
            to.samples[i] =
                    Buffers.view(planes[i].slice(0, bytes).order(ByteOrder.nativeOrder()), depthOf(from.format()));
        }
        to.sampleRate = from.sample_rate();
        to.audioChannels = channels;
        to.type = Frame.Type.AUDIO;
    }

    @Override
    public void close() {
        swr_free(resampler);
        av_frame_free(given);
        av_frame_free(converted);
    }
}

package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avcodec.AVCodec;
import dev.gatun.ffmpeg.avcodec.AVCodecContext;
import dev.gatun.ffmpeg.avcodec.AVPacket;
import dev.gatun.ffmpeg.avformat.AVStream;
import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.ffmpeg.avutil.AVRational;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decodes the packets of one stream. */
final class Decoder implements AutoCloseable {
    final AVStream stream;
    final AVCodecContext codec;
    final AVFrame frame;
    final int index;
    final boolean isVideo;
    private final AVRational unit;
    private boolean drained;
    private long next;

    /** When the last frame starts, in microseconds. */
    long timestamp;

    /** How many samples a frame of sound has. */
    int samples;

    Decoder(AVStream stream, @Nullable String name, Map<String, String> options) {
        this.stream = stream;
        index = stream.index();
        unit = stream.time_base();
        isVideo = stream.codecpar().codec_type() == AVMEDIA_TYPE_VIDEO;
        int id = stream.codecpar().codec_id();
        AVCodec named = name == null ? null : avcodec_find_decoder_by_name(name);
        AVCodec found = Av.require(
                named != null ? named : avcodec_find_decoder(id), "This FFmpeg cannot decode " + avcodec_get_name(id));
        codec = avcodec_alloc_context3(found);
        frame = av_frame_alloc();
        try {
            Av.check(avcodec_parameters_to_context(codec, stream.codecpar()), "set up the decoder");
            codec.thread_count(0).pkt_timebase(unit);
            Av.check(
                    Av.withOptions(options, given -> avcodec_open2(codec, found, given)),
                    "open the decoder " + found.name());
            samples = codec.frame_size();
        } catch (Av.Failure e) {
            close();
            throw e;
        }
    }

    /** A damaged packet only costs its frames, as when a live stream is joined between two key frames. */
    void send(AVPacket packet) {
        int status = avcodec_send_packet(codec, packet);
        Av.check(status == AVERROR_ENOMEM() ? status : 0, "decode");
    }

    /** Asks for what the codec has held back. */
    void drain() {
        if (!drained) {
            avcodec_send_packet(codec, null);
            drained = true;
        }
    }

    boolean receive() {
        int status = avcodec_receive_frame(codec, frame);
        while (drained && status == AVERROR_INVALIDDATA) {
            status = avcodec_receive_frame(codec, frame);
        }
        if (status < 0) {
            return false;
        }
        long time = frame.best_effort_timestamp();
        timestamp = time == AV_NOPTS_VALUE ? next : Av.microseconds(time, unit);
        next = timestamp + duration();
        samples = codec.frame_size() > 0 ? codec.frame_size() : frame.nb_samples();
        return true;
    }

    /** Returns that of the last frame, in microseconds. */
    long duration() {
        return isVideo
                ? (long) (1e6 / (rate() > 0 ? rate() : Double.MAX_VALUE))
                : frame.nb_samples() * 1_000_000L / Math.max(1, frame.sample_rate());
    }

    double rate() {
        AVRational rate = stream.avg_frame_rate().num() != 0 ? stream.avg_frame_rate() : stream.r_frame_rate();
        return rate.den() == 0 ? 0 : (double) rate.num() / rate.den();
    }

    void reset() {
        avcodec_flush_buffers(codec);
        drained = false;
    }

    @Override
    public void close() {
        av_frame_free(frame);
        avcodec_free_context(codec);
    }
}

package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avformat.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avcodec.AVCodec;
import dev.gatun.ffmpeg.avcodec.AVCodecContext;
import dev.gatun.ffmpeg.avcodec.AVPacket;
import dev.gatun.ffmpeg.avformat.AVFormatContext;
import dev.gatun.ffmpeg.avformat.AVIOContext;
import dev.gatun.ffmpeg.avformat.AVStream;
import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.ffmpeg.avutil.AVRational;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** An open output, and the encoders that write to it. */
final class Muxer implements AutoCloseable {
    final AVFormatContext output = AVFormatContext.nullPointer();
    private final AVPacket packet = av_packet_alloc();
    private final List<AVCodecContext> codecs = new ArrayList<>();
    private final String name;
    private final boolean interleaved;
    private final @Nullable Streams streams;

    /** An encoder, and the stream that its packets are of. */
    record Track(AVCodecContext codec, AVStream stream) {}

    Muxer(String name, @Nullable OutputStream sink, boolean interleaved) {
        this.name = name;
        this.interleaved = interleaved;
        streams = sink == null ? null : new Streams(sink);
    }

    void choose(@Nullable String format) {
        String chosen = format != null && !format.isEmpty()
                ? format
                : name.startsWith("rtmp") ? "flv" : name.startsWith("rtsp") ? "rtsp" : null;
        Av.check(
                avformat_alloc_output_context2(output, null, chosen, name),
                chosen == null ? "tell the format of " + name + " from its name" : "write the format " + chosen);
    }

    String format() {
        return output.oformat().name();
    }

    /** Returns an encoder to set up, by its name if it has one. */
    AVCodecContext encoder(@Nullable String codecName, int id) {
        AVCodec named = codecName == null
                ? null
                : Av.require(avcodec_find_encoder_by_name(codecName), "This FFmpeg has no encoder " + codecName);
        AVCodecContext codec = avcodec_alloc_context3(Av.require(
                named != null ? named : avcodec_find_encoder(id), "This FFmpeg cannot encode " + avcodec_get_name(id)));
        codecs.add(codec);
        return codec.thread_count(0)
                .strict_std_compliance(FF_COMPLIANCE_EXPERIMENTAL)
                .flags(
                        (output.oformat().flags() & AVFMT_GLOBALHEADER) != 0
                                ? codec.flags() | AV_CODEC_FLAG_GLOBAL_HEADER
                                : codec.flags());
    }

    /** Returns the formats of one kind that an encoder takes, or none if it takes all. */
    static List<Integer> supported(AVCodecContext codec, int kind) {
        IntPointer formats = new IntPointer();
        int[] count = {0};
        Av.check(avcodec_get_supported_config(codec, null, kind, 0, formats, count), "ask the encoder");
        return IntStream.range(0, count[0]).mapToObj(formats::get).toList();
    }

    Track add(AVCodecContext codec, double quality, Map<String, String> options, Map<String, String> metadata) {
        Map<String, String> all = new LinkedHashMap<>(options);
        if (quality >= 0) {
            codec.flags(codec.flags() | AV_CODEC_FLAG_QSCALE).global_quality((int) Math.round(FF_QP2LAMBDA * quality));
            all.putIfAbsent("crf", "" + quality);
        }
        Av.check(
                Av.withOptions(all, given -> avcodec_open2(codec, null, given)),
                "open the encoder " + codec.codec().name());
        AVStream stream = newStream(metadata)
                .time_base(codec.time_base())
                .avg_frame_rate(codec.framerate())
                .sample_aspect_ratio(codec.sample_aspect_ratio());
        Av.check(avcodec_parameters_from_context(stream.codecpar(), codec), "describe a stream");
        return new Track(codec, stream);
    }

    AVStream newStream(Map<String, String> metadata) {
        return Av.require(avformat_new_stream(output, null), "Cannot add a stream")
                .metadata(metadata.isEmpty() ? null : Av.dictionary(metadata));
    }

    void begin(FrameRecorder settings) {
        output.metadata(settings.metadata.isEmpty() ? null : Av.dictionary(settings.metadata))
                .max_delay(settings.maxDelay);
        if (streams != null) {
            output.pb(streams.context);
        } else if ((output.oformat().flags() & AVFMT_NOFILE) == 0) {
            AVIOContext file = AVIOContext.nullPointer();
            Av.check(
                    Av.withOptions(settings.options, given -> avio_open2(file, name, AVIO_FLAG_WRITE, null, given)),
                    "open " + name);
            output.pb(file);
        }
        Streams.check(
                streams,
                Av.withOptions(settings.options, given -> avformat_write_header(output, given)),
                "begin " + name);
    }

    /** Null asks for what the encoder has held back. */
    void encode(Track track, @Nullable AVFrame frame) {
        Av.check(
                avcodec_send_frame(
                        track.codec(),
                        frame == null ? null : frame.quality(track.codec().global_quality())),
                "encode");
        while (Av.received(avcodec_receive_packet(track.codec(), packet), "encode")) {
            // Without it, the last picture of an MP4 is over as it starts, and players leave it out.
            packet.duration(
                    packet.duration() == 0 && track.codec().codec_type() == AVMEDIA_TYPE_VIDEO ? 1 : packet.duration());
            write(track.codec().time_base(), track.stream());
        }
    }

    void copy(AVPacket stored, AVRational unit, AVStream to) {
        Av.check(av_packet_ref(packet, stored), "copy a packet");
        write(unit, to);
    }

    private void write(AVRational unit, AVStream stream) {
        av_packet_rescale_ts(packet.stream_index(stream.index()).pos(-1), unit, stream.time_base());
        int status = interleaved && output.nb_streams() > 1
                ? av_interleaved_write_frame(output, packet)
                : av_write_frame(output, packet);
        av_packet_unref(packet);
        Streams.check(streams, status, "write " + name);
    }

    void end() {
        Streams.check(streams, av_write_trailer(output), "end " + name);
    }

    @Override
    public void close() {
        codecs.forEach(codec -> avcodec_free_context(codec));
        av_packet_free(packet);
        if (!output.isNull()) {
            if (streams == null && output.pb() != null && (output.oformat().flags() & AVFMT_NOFILE) == 0) {
                avio_close(output.pb());
            }
            avformat_free_context(output);
        }
        if (streams != null) {
            streams.close();
        }
    }
}

package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avcodec.AVCodecContext;
import dev.gatun.ffmpeg.avutil.AVAudioFifo;
import dev.gatun.ffmpeg.avutil.AVFrame;
import java.nio.Buffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings sound to the rate and the format of a recording, and encodes it in frames of the size that the codec wants. */
final class AudioEncoder implements AutoCloseable {
    /** JavaCV's, where they are not FFmpeg's. */
    private static final Map<String, Integer> CODECS =
            Map.of("flv", AV_CODEC_ID_AAC, "3gp", AV_CODEC_ID_AAC, "avi", AV_CODEC_ID_PCM_S16LE);

    private final Muxer muxer;
    private final Muxer.Track track;
    private final AVCodecContext codec;
    private final int channels;
    private final Sounds sounds;
    private final AVAudioFifo waiting;
    private final AVFrame frame;
    private long encoded;

    AudioEncoder(Muxer muxer, FrameRecorder settings) {
        this.muxer = muxer;
        channels = settings.audioChannels;
        codec = muxer.encoder(
                settings.audioCodecName,
                settings.audioCodec != AV_CODEC_ID_NONE
                        ? settings.audioCodec
                        : CODECS.getOrDefault(
                                muxer.format(), muxer.output.oformat().audio_codec()));
        List<Integer> supported = Muxer.supported(codec, AV_CODEC_CONFIG_SAMPLE_FORMAT);
        codec.sample_fmt(Stream.of(settings.sampleFormat, AV_SAMPLE_FMT_FLTP, AV_SAMPLE_FMT_S16)
                        .filter(supported::contains)
                        .findFirst()
                        .orElse(supported.isEmpty() ? AV_SAMPLE_FMT_S16 : supported.get(0)))
                .sample_rate(settings.sampleRate)
                .time_base(av_make_q(1, settings.sampleRate))
                .bit_rate(settings.audioBitrate);
        av_channel_layout_default(codec.ch_layout(), channels);
        track = muxer.add(codec, settings.audioQuality, settings.audioOptions, settings.audioMetadata);
        sounds = new Sounds();
        waiting = av_audio_fifo_alloc(codec.sample_fmt(), channels, 1);
        frame = av_frame_alloc();
    }

    void encode(Buffer[] samples, int rate, int given) {
        AVFrame copy = sounds.copyOf(samples, rate > 0 ? rate : codec.sample_rate(), given > 0 ? given : channels);
        if (copy.nb_samples() > 0) {
            add(copy, Math.max(1, codec.frame_size()));
        }
    }

    private void add(@Nullable AVFrame samples, int fewest) {
        AVFrame converted = sounds.convert(samples, codec.sample_fmt(), codec.sample_rate(), channels);
        if (converted.nb_samples() > 0) {
            Av.check(av_audio_fifo_write(waiting, converted.extended_data(), converted.nb_samples()), "hold samples");
        }
        for (int count = av_audio_fifo_size(waiting); count >= fewest; count = av_audio_fifo_size(waiting)) {
            Sounds.describe(frame, codec.sample_fmt(), codec.sample_rate(), channels);
            Av.check(
                    av_frame_get_buffer(
                            frame.nb_samples(codec.frame_size() > 0 ? Math.min(count, codec.frame_size()) : count)
                                    .pts(encoded),
                            0),
                    "hold samples");
            encoded += av_audio_fifo_read(waiting, frame.extended_data(), frame.nb_samples());
            muxer.encode(track, frame);
        }
    }

    void end() {
        add(null, 1);
        muxer.encode(track, null);
    }

    @Override
    public void close() {
        sounds.close();
        av_audio_fifo_free(waiting);
        av_frame_free(frame);
    }
}

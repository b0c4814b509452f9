package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avformat.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avcodec.AVPacket;
import dev.gatun.ffmpeg.avformat.AVFormatContext;
import dev.gatun.ffmpeg.avformat.AVInputFormat;
import dev.gatun.ffmpeg.avformat.AVStream;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An open input, whose picture and sound it decodes. */
final class Demuxer implements AutoCloseable {
    private static final long STEP_BACK = 500_000;

    final AVFormatContext input = avformat_alloc_context();
    final AVPacket packet = av_packet_alloc();

    @Nullable
    Decoder video;

    @Nullable
    Decoder audio;

    private final String name;
    private final @Nullable Streams streams;

    /** What reading ended with, once it has. */
    private int end;

    /** Whether the last packet was incomplete. */
    private boolean cutShort;

    /** The decoder whose frame a seek has stopped at. */
    private @Nullable Decoder found;

    /** The decoder that was last given a packet, and so may have more frames. */
    private @Nullable Decoder fed;

    Demuxer(String name, @Nullable Source source) {
        this.name = name;
        streams = source == null ? null : new Streams(source);
    }

    void open(FrameGrabber settings, Map<String, String> options, boolean findStreams) {
        String format = settings.format;
        AVInputFormat demuxer = format == null || format.isEmpty()
                ? null
                : Av.require(av_find_input_format(format), "This FFmpeg has no input format " + format);
        if (streams != null) {
            input.pb(streams.context);
        }
        Streams.check(
                streams,
                Av.withOptions(
                        options, given -> avformat_open_input(input, streams == null ? name : "", demuxer, given)),
                "open " + name);
        input.max_delay(settings.maxDelay >= 0 ? settings.maxDelay : input.max_delay());
        Streams.check(streams, findStreams ? avformat_find_stream_info(input, null) : 0, "find the streams of " + name);
        video = find(AVMEDIA_TYPE_VIDEO, settings.videoStream)
                .map(stream -> new Decoder(stream, settings.videoCodecName, settings.videoOptions))
                .orElse(null);
        audio = find(AVMEDIA_TYPE_AUDIO, settings.audioStream)
                .map(stream -> new Decoder(stream, settings.audioCodecName, settings.audioOptions))
                .orElse(null);
        Av.require(video != null ? video : audio, name + " has no picture and no sound");
    }

    private Optional<AVStream> find(int type, int wanted) {
        return IntStream.range(0, input.nb_streams())
                .filter(i -> wanted < 0 || i == wanted)
                .mapToObj(input::streams)
                .filter(stream -> stream.codecpar().codec_type() == type
                        && stream.codecpar().codec_id() != AV_CODEC_ID_NONE)
                .min(Comparator.comparing(stream -> (stream.disposition() & AV_DISPOSITION_DEFAULT) == 0));
    }

    long start() {
        return input.start_time() == AV_NOPTS_VALUE ? 0 : input.start_time();
    }

    /** Reads the next packet, and returns false if there is none. */
    boolean read() {
        av_packet_unref(packet);
        while (end == 0) {
            int status = av_read_frame(input, packet);
            if (status >= 0) {
                cutShort = (packet.flags() & AV_PKT_FLAG_CORRUPT) != 0;
                return true;
            }
            if (status != AVERROR_EAGAIN() || Thread.currentThread().isInterrupted()) {
                end = status == AVERROR_EOF && cutShort ? AVERROR_INVALIDDATA : status;
            }
            LockSupport.parkNanos(end == 0 ? 10_000_000 : 0);
        }
        return false;
    }

    /** Throws if reading has ended before the input did. */
    void checkEnd() {
        Streams.check(
                streams,
                end != AVERROR_EOF ? end : input.pb() == null ? 0 : input.pb().error(),
                "read " + name);
    }

    /** Returns the decoder that has the next frame, or null at the end. */
    @Nullable
    Decoder next(boolean sound, boolean picture, boolean keysOnly) {
        Decoder first = found;
        found = null;
        if (first != null && (first.isVideo ? picture : sound)) {
            return first;
        }
        while (true) {
            if (fed != null && fed.receive()) {
                if (fed.isVideo ? picture : sound) {
                    return fed;
                }
            } else if (read()) {
                int index = packet.stream_index();
                fed = picture && video != null && index == video.index
                        ? video
                        : sound && audio != null && index == audio.index ? audio : null;
                if (fed != null && (!keysOnly || !fed.isVideo || (packet.flags() & AV_PKT_FLAG_KEY) != 0)) {
                    fed.send(packet);
                }
            } else {
                return drain(picture ? video : null) ? video : drain(sound ? audio : null) ? audio : null;
            }
        }
    }

    private static boolean drain(@Nullable Decoder decoder) {
        if (decoder != null) {
            decoder.drain();
        }
        return decoder != null && decoder.receive();
    }

    /** Goes to the first frame that {@code reaches} a time, which {@link #next} then gives. Returns its decoder, if there is one. */
    @Nullable
    Decoder seek(long time, boolean sound, boolean picture, Predicate<Decoder> reaches) {
        // The key frame that an index leads to may be shown later than it is decoded, so the pictures say how far back
        // to go.
        boolean byPictures = picture && video != null;
        long early = time;
        Decoder decoder = restart(early, sound && !byPictures, picture);
        while (decoder != null && decoder.timestamp > time + 1 && early > start()) {
            early -= STEP_BACK;
            decoder = restart(early, sound && !byPictures, picture);
        }
        if (byPictures && sound && audio != null) {
            decoder = restart(early, true, true);
        }
        while (decoder != null && !reaches.test(decoder)) {
            decoder = next(sound, picture, false);
        }
        found = decoder;
        return decoder;
    }

    private @Nullable Decoder restart(long time, boolean sound, boolean picture) {
        long latest = Math.max(time, start());
        Streams.check(
                streams,
                avformat_seek_file(input, -1, Long.MIN_VALUE, latest, latest, 0) >= 0
                        ? 0
                        : avformat_seek_file(input, -1, Long.MIN_VALUE, time, Long.MAX_VALUE, 0),
                "seek in " + name);
        Stream.of(video, audio).filter(Objects::nonNull).forEach(Decoder::reset);
        end = 0;
        cutShort = false;
        found = null;
        fed = null;
        return next(sound, picture, false);
    }

    @Override
    public void close() {
        Stream.of(video, audio).filter(Objects::nonNull).forEach(Decoder::close);
        av_packet_free(packet);
        avformat_close_input(input);
        if (streams != null) {
            streams.close();
        }
    }
}

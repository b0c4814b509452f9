package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avcodec.AVPacket;
import dev.gatun.ffmpeg.avformat.AVFormatContext;
import dev.gatun.ffmpeg.avformat.AVStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.Buffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Encodes pictures and sound to a file, a URL or a stream. Each picture follows the last by the frame rate, unless it is given a time. */
public class FFmpegFrameRecorder extends FrameRecorder {
    /** A failure, with FFmpeg's words for it. */
    @SuppressWarnings({"JavaLangClash", "SameNameButDifferent"}) // The name is JavaCV's.
    public static class Exception extends FrameRecorder.Exception {
        private static final long serialVersionUID = 1L;

        public Exception(@Nullable String message) {
            super(message);
        }

        public Exception(@Nullable String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }

    /** A stream of an input that is stored as it is. */
    private record Copied(int numerator, int denominator, AVStream stream) {}

    private final String name;
    private final @Nullable OutputStream stream;
    private final Map<Integer, Copied> copied = new HashMap<>();
    private boolean closeOutputStream = true;
    private @Nullable Muxer muxer;
    private @Nullable VideoEncoder video;
    private @Nullable AudioEncoder audio;

    public FFmpegFrameRecorder(String name, int audioChannels) {
        this(name, null, 0, 0, audioChannels);
    }

    public FFmpegFrameRecorder(String name, int width, int height) {
        this(name, null, width, height, 0);
    }

    public FFmpegFrameRecorder(String name, int width, int height, int audioChannels) {
        this(name, null, width, height, audioChannels);
    }

    public FFmpegFrameRecorder(File file, int audioChannels) {
        this(file.getAbsolutePath(), null, 0, 0, audioChannels);
    }

    public FFmpegFrameRecorder(File file, int width, int height) {
        this(file.getAbsolutePath(), null, width, height, 0);
    }

    public FFmpegFrameRecorder(File file, int width, int height, int audioChannels) {
        this(file.getAbsolutePath(), null, width, height, audioChannels);
    }

    public FFmpegFrameRecorder(OutputStream stream, int audioChannels) {
        this("the stream", stream, 0, 0, audioChannels);
    }

    public FFmpegFrameRecorder(OutputStream stream, int width, int height) {
        this("the stream", stream, width, height, 0);
    }

    public FFmpegFrameRecorder(OutputStream stream, int width, int height, int audioChannels) {
        this("the stream", stream, width, height, audioChannels);
    }

    private FFmpegFrameRecorder(String name, @Nullable OutputStream stream, int width, int height, int channels) {
        this.name = name;
        this.stream = stream;
        imageWidth = width;
        imageHeight = height;
        audioChannels = channels;
    }

    public static FFmpegFrameRecorder createDefault(String name, int width, int height) throws Exception {
        return new FFmpegFrameRecorder(name, width, height);
    }

    public static FFmpegFrameRecorder createDefault(File file, int width, int height) throws Exception {
        return new FFmpegFrameRecorder(file, width, height);
    }

    public void setCloseOutputStream(boolean close) {
        closeOutputStream = close;
    }

    @Override
    public void start() throws Exception {
        start(null);
    }

    /** Given an input, it takes that one's packets as they are, with {@link #recordPacket}. */
    public synchronized void start(@Nullable AVFormatContext input) throws Exception {
        if (muxer != null) {
            throw new Exception("This recorder has been started already");
        }
        Muxer output = new Muxer(name, stream, interleaved);
        muxer = output;
        try {
            run(() -> {
                output.choose(format);
                if (input != null) {
                    copyStreams(input, output);
                } else {
                    video = imageWidth > 0 && imageHeight > 0 ? new VideoEncoder(output, this) : null;
                    audio = audioChannels > 0 && audioBitrate > 0 && sampleRate > 0
                            ? new AudioEncoder(output, this)
                            : null;
                }
                output.begin(this);
            });
        } catch (Exception e) {
            free(output);
            throw e;
        }
    }

    private void copyStreams(AVFormatContext input, Muxer output) {
        for (int i = 0; i < input.nb_streams(); i++) {
            AVStream from = input.streams(i);
            int type = from.codecpar().codec_type();
            if (type == AVMEDIA_TYPE_VIDEO ? imageWidth > 0 : type == AVMEDIA_TYPE_AUDIO && audioChannels > 0) {
                AVStream to = output.newStream(type == AVMEDIA_TYPE_VIDEO ? videoMetadata : audioMetadata)
                        .time_base(from.time_base());
                Av.check(avcodec_parameters_copy(to.codecpar(), from.codecpar()), "copy a stream");
                to.codecpar().codec_tag(0);
                copied.put(
                        i, new Copied(from.time_base().num(), from.time_base().den(), to));
            }
        }
    }

    private Muxer started() throws Exception {
        if (muxer == null) {
            throw new Exception("This recorder has not been started");
        }
        return muxer;
    }

    /** Leaves out the sound of a recording that has none, and likewise the picture. Null is ignored. */
    @Override
    public void record(@Nullable Frame frame) throws Exception {
        record(frame, AV_PIX_FMT_NONE);
    }

    /** Takes the pixel format that the frame has, where its channels do not tell. */
    public synchronized void record(@Nullable Frame frame, int given) throws Exception {
        started();
        if (!copied.isEmpty()) {
            throw new Exception("This recorder was started for the packets of an input, and takes no frames");
        }
        VideoEncoder encoder = video;
        if (frame != null && frame.image != null && encoder != null) {
            frameNumber = 1
                    + attempt(() -> (int) encoder.encode(
                            frame, given != AV_PIX_FMT_NONE ? given : Pictures.formatOf(frame), frameNumber));
        }
        if (frame != null && frame.samples != null && audio != null) {
            recordSamples(frame.sampleRate, frame.audioChannels, frame.samples);
        }
    }

    public boolean recordImage(int width, int height, int depth, int channels, int stride, int given, Buffer... image)
            throws Exception {
        Frame frame = new Frame();
        frame.setImage(width, height, depth, channels, stride, image[0]);
        record(frame, given);
        return true;
    }

    public boolean recordSamples(Buffer... samples) throws Exception {
        return recordSamples(0, 0, samples);
    }

    /** Takes the rate and the channels that the samples have, or zero for those of the recording. */
    public synchronized boolean recordSamples(int rate, int channels, Buffer... samples) throws Exception {
        started();
        AudioEncoder encoder = audio;
        if (encoder == null) {
            throw new Exception("This recording has no sound. Give it channels before it starts.");
        }
        run(() -> encoder.encode(samples, rate, channels));
        return true;
    }

    /** Returns false for a packet of a stream that the recording lacks. */
    public synchronized boolean recordPacket(@Nullable AVPacket packet) throws Exception {
        Muxer output = started();
        Copied target = packet == null ? null : copied.get(packet.stream_index());
        if (packet != null && target != null) {
            run(() -> output.copy(packet, av_make_q(target.numerator(), target.denominator()), target.stream()));
        }
        return target != null;
    }

    @Override
    public synchronized void stop() throws Exception {
        Muxer output = muxer;
        if (output == null) {
            return;
        }
        try (OutputStream closed = closeOutputStream ? stream : null) {
            run(() -> {
                Optional.ofNullable(video).ifPresent(VideoEncoder::end);
                Optional.ofNullable(audio).ifPresent(AudioEncoder::end);
                output.end();
            });
        } catch (IOException e) {
            throw e instanceof Exception own ? own : new Exception("Cannot close the stream", e);
        } finally {
            free(output);
        }
    }

    @Override
    public void release() throws Exception {
        stop();
    }

    @Override
    public void close() throws Exception {
        stop();
    }

    private void free(Muxer output) {
        Optional.ofNullable(video).ifPresent(VideoEncoder::close);
        Optional.ofNullable(audio).ifPresent(AudioEncoder::close);
        output.close();
        copied.clear();
        muxer = null;
        video = null;
        audio = null;
    }

    private static <T extends @Nullable Object> T attempt(Supplier<T> work) throws Exception {
        try {
            return work.get();
        } catch (Av.Failure e) {
            throw new Exception(e.getMessage(), e.getCause());
        }
    }

    private static void run(Runnable work) throws Exception {
        attempt(() -> {
            work.run();
            return work;
        });
    }
}

package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avutil.AVFrame;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs frames through FFmpeg's filters. They come out in the format that went in, unless the filters name another. */
public class FFmpegFrameFilter extends FrameFilter {
    /** A failure, with FFmpeg's words for it. */
    @SuppressWarnings({"JavaLangClash", "SameNameButDifferent"}) // The name is JavaCV's.
    public static class Exception extends FrameFilter.Exception {
        private static final long serialVersionUID = 1L;

        public Exception(@Nullable String message) {
            super(message);
        }

        public Exception(@Nullable String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }

    private record Open(
            Optional<FilterGraph> video,
            Optional<FilterGraph> audio,
            Pictures given,
            Pictures fitted,
            Pictures pulled,
            Sounds sounds) {}

    private final Frame frame = new Frame();
    private @Nullable Open open;

    public FFmpegFrameFilter(
            @Nullable String filters, @Nullable String audioFilters, int width, int height, int channels) {
        this.filters = filters;
        this.audioFilters = audioFilters;
        imageWidth = width;
        imageHeight = height;
        audioChannels = channels;
    }

    public FFmpegFrameFilter(String filters, int width, int height) {
        this(filters, null, width, height, 0);
    }

    public FFmpegFrameFilter(String audioFilters, int channels) {
        this(null, audioFilters, 0, 0, channels);
    }

    @Override
    public synchronized void start() throws Exception {
        if (open != null) {
            throw new Exception("This filter has been started already");
        }
        Open parts = new Open(
                Optional.ofNullable(filters).filter(text -> imageWidth > 0).map(text -> new FilterGraph(videoInputs)),
                Optional.ofNullable(audioFilters)
                        .filter(text -> audioChannels > 0)
                        .map(text -> new FilterGraph(audioInputs)),
                new Pictures(),
                new Pictures(),
                new Pictures(),
                new Sounds());
        open = parts;
        try {
            run(() -> {
                parts.video()
                        .ifPresent(graph -> graph.build(
                                Objects.requireNonNull(filters),
                                false,
                                "video_size=" + imageWidth + "x" + imageHeight + ":pix_fmt=" + pixelFormat
                                        + ":frame_rate=" + frameRate + ":pixel_aspect=1"));
                parts.audio()
                        .ifPresent(graph -> graph.build(
                                Objects.requireNonNull(audioFilters),
                                true,
                                "channel_layout=" + audioChannels + "c:sample_fmt=" + sampleFormat + ":sample_rate="
                                        + sampleRate));
            });
        } catch (Exception e) {
            stop();
            throw e;
        }
    }

    private Open opened() throws Exception {
        if (open == null) {
            throw new Exception("This filter has not been started");
        }
        return open;
    }

    @Override
    public void push(@Nullable Frame given) throws Exception {
        push(0, given);
    }

    public void push(@Nullable Frame given, int format) throws Exception {
        push(0, given, format);
    }

    public void push(int input, @Nullable Frame given) throws Exception {
        push(input, given, AV_PIX_FMT_NONE);
    }

    /** Takes the pixel format that the frame has, if that is not the filter's. */
    public synchronized void push(int input, @Nullable Frame given, int format) throws Exception {
        Open parts = opened();
        run(() -> {
            if (given == null) {
                Stream.concat(parts.video().stream(), parts.audio().stream()).forEach(graph -> graph.end(input));
                return;
            }
            parts.video()
                    .filter(graph -> given.image != null)
                    .ifPresent(graph -> graph.push(
                            input, pictureOf(given, format, parts), given.timestamp, Math.round(1e6 / frameRate)));
            parts.audio().filter(graph -> given.samples != null).ifPresent(graph -> {
                AVFrame copy = parts.sounds()
                        .copyOf(
                                given.samples,
                                given.sampleRate > 0 ? given.sampleRate : sampleRate,
                                given.audioChannels > 0 ? given.audioChannels : audioChannels);
                AVFrame samples = parts.sounds().convert(copy, sampleFormat, sampleRate, audioChannels);
                if (samples.nb_samples() > 0) {
                    graph.push(input, samples, given.timestamp, samples.nb_samples() * 1_000_000L / sampleRate);
                }
            });
        });
    }

    private AVFrame pictureOf(Frame given, int format, Open parts) {
        AVFrame view = parts.given().viewOf(given, format != AV_PIX_FMT_NONE ? format : Pictures.formatOf(given));
        if (view.format() == pixelFormat && view.width() == imageWidth && view.height() == imageHeight) {
            return view;
        }
        Frame converted = new Frame();
        parts.fitted().convert(view, pixelFormat, imageWidth, imageHeight, 0, converted);
        return parts.given().viewOf(converted, pixelFormat);
    }

    @Override
    public @Nullable Frame pull() throws Exception {
        Frame picture = pullImage();
        return picture != null ? picture : pullSamples();
    }

    public synchronized @Nullable Frame pullImage() throws Exception {
        Open parts = opened();
        return attempt(() -> parts.video()
                .filter(graph -> graph.pull(frame))
                .map(graph -> {
                    AVFrame picture = graph.pulled;
                    parts.pulled()
                            .convert(
                                    picture,
                                    Objects.requireNonNull(filters).contains("format=")
                                            ? picture.format()
                                            : pixelFormat,
                                    picture.width(),
                                    picture.height(),
                                    0,
                                    frame);
                    return frame;
                })
                .orElse(null));
    }

    public synchronized @Nullable Frame pullSamples() throws Exception {
        Open parts = opened();
        return attempt(() -> parts.audio()
                .filter(graph -> graph.pull(frame))
                .map(graph -> {
                    parts.sounds().copy(graph.pulled, frame);
                    return frame;
                })
                .orElse(null));
    }

    @Override
    public synchronized void stop() throws Exception {
        if (open != null) {
            Stream.concat(open.video().stream(), open.audio().stream()).forEach(FilterGraph::close);
            open.given().close();
            open.fitted().close();
            open.pulled().close();
            open.sounds().close();
            open = null;
        }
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

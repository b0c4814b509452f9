package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avcodec.AVPacket;
import dev.gatun.ffmpeg.avformat.AVFormatContext;
import dev.gatun.ffmpeg.avutil.AVFrame;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** Decodes a file, a URL or a stream, by default to BGR pictures and 16-bit samples. Times are in microseconds. */
public class FFmpegFrameGrabber extends FrameGrabber {
    /** A failure, with FFmpeg's words for it. */
    @SuppressWarnings({"JavaLangClash", "SameNameButDifferent"}) // The name is JavaCV's.
    public static class Exception extends FrameGrabber.Exception {
        private static final long serialVersionUID = 1L;

        public Exception(@Nullable String message) {
            super(message);
        }

        public Exception(@Nullable String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }

    private record Open(Demuxer demuxer, Pictures pictures, Sounds sounds) {}

    private final String name;
    private final @Nullable InputStream stream;
    private final @Nullable Source source;
    private final Frame frame = new Frame();
    private boolean closeInputStream = true;
    private @Nullable Open open;
    private long timestamp;
    private int frameNumber;
    private long startedAt;

    /** When the last sound ended. */
    private long soundEnd;

    public FFmpegFrameGrabber(String name) {
        this.name = name;
        stream = null;
        source = null;
    }

    public FFmpegFrameGrabber(File file) {
        this(file.getAbsolutePath());
    }

    public FFmpegFrameGrabber(URL url) {
        this(url.toString());
    }

    /** Keeps all that it reads of a stream that is not a file's, so that it can go back. */
    public FFmpegFrameGrabber(InputStream stream) {
        this(stream, Integer.MAX_VALUE - 8);
    }

    /** Keeps at most that many bytes. Give zero for a live stream. */
    public FFmpegFrameGrabber(InputStream stream, int maximumSize) {
        name = "the stream";
        this.stream = stream;
        source = new Source(stream, maximumSize);
    }

    public static FFmpegFrameGrabber createDefault(String name) throws Exception {
        return new FFmpegFrameGrabber(name);
    }

    public static FFmpegFrameGrabber createDefault(File file) throws Exception {
        return new FFmpegFrameGrabber(file);
    }

    public void setCloseInputStream(boolean close) {
        closeInputStream = close;
    }

    @Override
    public void start() throws Exception {
        start(true);
    }

    public synchronized void start(boolean findStreamInfo) throws Exception {
        if (open != null) {
            throw new Exception("This grabber has been started already");
        }
        Demuxer demuxer = new Demuxer(name, source);
        try {
            if (source != null && !source.seek(0)) {
                throw new IOException("It cannot go back to its start");
            }
            run(() -> demuxer.open(this, inputOptions(), findStreamInfo));
        } catch (IOException e) {
            demuxer.close();
            throw e instanceof Exception own ? own : new Exception("Cannot read the stream", e);
        }
        open = new Open(demuxer, new Pictures(), new Sounds());
        timestamp = startedAt = frameNumber = 0;
    }

    /** A format without a header is told what it holds. The others ignore these. */
    private Map<String, String> inputOptions() {
        Map<String, String> all = new LinkedHashMap<>();
        Stream.of(
                        Map.entry("framerate", frameRate > 0 ? "" + frameRate : ""),
                        Map.entry(
                                "video_size", imageWidth > 0 && imageHeight > 0 ? imageWidth + "x" + imageHeight : ""),
                        Map.entry(
                                "pixel_format",
                                "rawvideo".equals(format) && getPixelFormat() >= 0
                                        ? av_get_pix_fmt_name(getPixelFormat())
                                        : ""),
                        Map.entry("sample_rate", sampleRate > 0 ? "" + sampleRate : ""),
                        Map.entry("ch_layout", audioChannels > 0 ? audioChannels + "c" : ""),
                        Map.entry("rw_timeout", timeout > 0 ? timeout + "000" : ""))
                .filter(option -> !option.getValue().isEmpty())
                .forEach(option -> all.put(option.getKey(), option.getValue()));
        all.putAll(options);
        return all;
    }

    private Open opened() throws Exception {
        if (open == null) {
            throw new Exception("This grabber has not been started");
        }
        return open;
    }

    private Optional<Decoder> video() {
        return Optional.ofNullable(open).map(parts -> parts.demuxer().video);
    }

    private Optional<Decoder> audio() {
        return Optional.ofNullable(open).map(parts -> parts.demuxer().audio);
    }

    public boolean hasVideo() {
        return video().isPresent();
    }

    public boolean hasAudio() {
        return audio().isPresent();
    }

    public @Nullable AVFormatContext getFormatContext() {
        return open == null ? null : open.demuxer().input;
    }

    @Override
    public @Nullable String getFormat() {
        return open == null ? format : open.demuxer().input.iformat().name();
    }

    @Override
    public int getImageWidth() {
        return imageWidth > 0
                ? imageWidth
                : video().map(each -> each.codec.width()).orElse(0);
    }

    @Override
    public int getImageHeight() {
        return imageHeight > 0
                ? imageHeight
                : video().map(each -> each.codec.height()).orElse(0);
    }

    @Override
    public int getAudioChannels() {
        return audioChannels > 0
                ? audioChannels
                : audio().map(each -> each.codec.ch_layout().nb_channels()).orElse(0);
    }

    @Override
    public int getSampleRate() {
        return sampleRate > 0
                ? sampleRate
                : audio().map(each -> each.codec.sample_rate()).orElse(0);
    }

    @Override
    public int getVideoStream() {
        return !hasVideo() ? videoStream : video().orElseThrow().index;
    }

    @Override
    public int getAudioStream() {
        return !hasAudio() ? audioStream : audio().orElseThrow().index;
    }

    @Override
    public double getFrameRate() {
        return !hasVideo() ? frameRate : video().orElseThrow().rate();
    }

    @Override
    public @Nullable String getVideoCodecName() {
        return !hasVideo()
                ? videoCodecName
                : video().orElseThrow().codec.codec().name();
    }

    @Override
    public @Nullable String getAudioCodecName() {
        return !hasAudio()
                ? audioCodecName
                : audio().orElseThrow().codec.codec().name();
    }

    @Override
    public int getPixelFormat() {
        return imageMode != ImageMode.RAW && pixelFormat != AV_PIX_FMT_NONE
                ? pixelFormat
                : imageMode == ImageMode.COLOR
                        ? AV_PIX_FMT_BGR24
                        : imageMode == ImageMode.GRAY
                                ? AV_PIX_FMT_GRAY8
                                : video().map(each -> each.codec.pix_fmt()).orElse(pixelFormat);
    }

    @Override
    public int getSampleFormat() {
        return sampleMode != SampleMode.RAW && sampleFormat != AV_SAMPLE_FMT_NONE
                ? sampleFormat
                : sampleMode == SampleMode.SHORT
                        ? AV_SAMPLE_FMT_S16
                        : sampleMode == SampleMode.FLOAT
                                ? AV_SAMPLE_FMT_FLT
                                : audio().map(each -> each.codec.sample_fmt()).orElse(sampleFormat);
    }

    @Override
    public Map<String, String> getMetadata() {
        return open == null ? metadata : Av.entriesOf(open.demuxer().input.metadata());
    }

    @Override
    public Map<String, String> getVideoMetadata() {
        return !hasVideo()
                ? videoMetadata
                : Av.entriesOf(video().orElseThrow().stream.metadata());
    }

    @Override
    public Map<String, String> getAudioMetadata() {
        return !hasAudio()
                ? audioMetadata
                : Av.entriesOf(audio().orElseThrow().stream.metadata());
    }

    public double getVideoFrameRate() {
        return getFrameRate();
    }

    /** If the codec's frames vary in size, this goes by the last one, and is zero before the first. */
    public double getAudioFrameRate() {
        return audio().filter(each -> each.samples > 0)
                .map(each -> (double) each.codec.sample_rate() / each.samples)
                .orElse(0.0);
    }

    public int getVideoCodec() {
        return video().map(each -> each.codec.codec_id()).orElse(0);
    }

    public int getAudioCodec() {
        return audio().map(each -> each.codec.codec_id()).orElse(0);
    }

    public int getVideoBitrate() {
        return video().map(each -> (int) each.codec.bit_rate()).orElse(0);
    }

    public int getAudioBitrate() {
        return audio().map(each -> (int) each.codec.bit_rate()).orElse(0);
    }

    /** Returns the width of a pixel over its height. */
    public double getAspectRatio() {
        return video().map(each -> av_q2d(each.stream.sample_aspect_ratio()))
                .filter(ratio -> ratio > 0)
                .orElse(1.0);
    }

    /** Returns the degrees by which a player turns the picture, against the clock. */
    public double getDisplayRotation() {
        return video().map(each -> each.stream.codecpar())
                .map(stream -> av_packet_side_data_get(
                        stream.coded_side_data(), stream.nb_coded_side_data(), AV_PKT_DATA_DISPLAYMATRIX))
                .map(matrix -> av_display_rotation_get(new IntPointer(matrix.data())))
                .orElse(0.0);
    }

    @Override
    public long getLengthInTime() {
        return open == null ? 0 : Math.max(0, open.demuxer().input.duration());
    }

    @Override
    public int getLengthInFrames() {
        return (int) Math.round(getLengthInTime() * getFrameRate() / 1e6);
    }

    public int getLengthInVideoFrames() {
        return getLengthInFrames();
    }

    public int getLengthInAudioFrames() {
        return (int) (getLengthInTime() * getAudioFrameRate() / 1e6);
    }

    @Override
    public long getTimestamp() {
        return timestamp;
    }

    @Override
    public int getFrameNumber() {
        return frameNumber;
    }

    @Override
    public @Nullable Frame grab() throws Exception {
        return grabFrame(true, true, true, false);
    }

    public @Nullable Frame grabImage() throws Exception {
        return grabFrame(false, true, true, false);
    }

    public @Nullable Frame grabSamples() throws Exception {
        return grabFrame(true, false, true, false);
    }

    public @Nullable Frame grabKeyFrame() throws Exception {
        return grabFrame(false, true, true, true);
    }

    /** Likewise, but not before the frame is due. */
    public @Nullable Frame grabAtFrameRate() throws Exception, InterruptedException {
        Frame next = grab();
        long now = System.nanoTime() / 1000;
        startedAt = startedAt == 0 ? now - timestamp : startedAt;
        Thread.sleep(Math.max(0, startedAt + timestamp - now) / 1000);
        return next;
    }

    /** Returns null at the end. Without {@code converted}, a frame has only its time and its type. */
    public synchronized @Nullable Frame grabFrame(boolean sound, boolean picture, boolean converted, boolean keysOnly)
            throws Exception {
        Open parts = opened();
        return attempt(() -> {
            for (Decoder decoder = parts.demuxer().next(sound, picture, keysOnly);
                    decoder != null;
                    decoder = parts.demuxer().next(sound, picture, keysOnly)) {
                note(decoder, parts.demuxer());
                if (!converted || (decoder.isVideo ? showPicture(decoder.frame, parts) : holdSound(decoder, parts))) {
                    return frame;
                }
            }
            frame.clear();
            if (sound && converted && hasAudio() && hold(null, parts)) {
                frame.timestamp = timestamp = soundEnd;
                return frame;
            }
            parts.demuxer().checkEnd();
            return null;
        });
    }

    private void note(Decoder decoder, Demuxer demuxer) {
        frame.clear();
        frame.timestamp = timestamp = decoder.timestamp;
        frame.streamIndex = decoder.index;
        frame.keyFrame = (decoder.frame.flags() & AV_FRAME_FLAG_KEY) != 0;
        frame.type = decoder.isVideo ? Frame.Type.VIDEO : Frame.Type.AUDIO;
        frame.opaque = decoder.frame;
        if (decoder.isVideo) {
            frame.pictType = (char) av_get_picture_type_char(decoder.frame.pict_type());
            frameNumber = (int) Math.round((timestamp - demuxer.start()) * decoder.rate() / 1e6);
        }
    }

    private boolean showPicture(AVFrame decoded, Open parts) {
        boolean raw = imageMode == ImageMode.RAW;
        parts.pictures()
                .convert(
                        decoded,
                        raw ? decoded.format() : getPixelFormat(),
                        imageWidth > 0 && !raw ? imageWidth : decoded.width(),
                        imageHeight > 0 && !raw ? imageHeight : decoded.height(),
                        imageScalingFlags,
                        frame);
        return true;
    }

    private boolean holdSound(Decoder decoder, Open parts) {
        soundEnd = decoder.timestamp + decoder.duration();
        return hold(decoder.frame, parts);
    }

    /** Returns false if the resampler has no samples to give yet. */
    private boolean hold(@Nullable AVFrame decoded, Open parts) {
        AVFrame samples = parts.sounds().convert(decoded, getSampleFormat(), getSampleRate(), getAudioChannels());
        if (samples.nb_samples() > 0) {
            parts.sounds().copy(samples, frame);
        }
        return samples.nb_samples() > 0;
    }

    /** Returns the next packet as it is stored, or null at the end. It lasts until the next call. */
    public synchronized @Nullable AVPacket grabPacket() throws Exception {
        Demuxer demuxer = opened().demuxer();
        if (demuxer.read()) {
            return demuxer.packet;
        }
        run(demuxer::checkEnd);
        return null;
    }

    /** Goes to the first frame that starts at this time or later. */
    @Override
    public void setTimestamp(long time) throws Exception {
        setTimestamp(time, false);
    }

    /** With {@code within}, it goes to the first frame that ends after this time. */
    public void setTimestamp(long time, boolean within) throws Exception {
        seek(opened().demuxer().start() + time, true, true, within);
    }

    /** Goes to the picture that is shown at this time. */
    public void setVideoTimestamp(long time) throws Exception {
        seek(startOf(video()) + time, !hasVideo(), true, true);
    }

    public void setAudioTimestamp(long time) throws Exception {
        seek(startOf(audio()) + time, true, !hasAudio(), true);
    }

    @Override
    public void setFrameNumber(int number) throws Exception {
        if (hasVideo()) {
            setVideoFrameNumber(number);
        } else {
            setAudioFrameNumber(number);
        }
    }

    public void setVideoFrameNumber(int number) throws Exception {
        setVideoTimestamp(timeOf(number, getFrameRate()));
    }

    public void setAudioFrameNumber(int number) throws Exception {
        setAudioTimestamp(timeOf(number, getAudioFrameRate()));
    }

    private static long timeOf(int number, double rate) {
        return rate > 0 ? Math.round(1e6 * number / rate) : 0;
    }

    private long startOf(Optional<Decoder> decoder) throws Exception {
        return decoder.map(each -> each.stream)
                .filter(each -> each.start_time() != AV_NOPTS_VALUE)
                .map(each -> Av.microseconds(each.start_time(), each.time_base()))
                .orElse(opened().demuxer().start());
    }

    private synchronized void seek(long time, boolean sound, boolean picture, boolean within) throws Exception {
        Open parts = opened();
        parts.sounds().reset();
        startedAt = 0;
        // A format may store times in whole milliseconds, and a time that is given may be rounded too.
        Decoder found = attempt(() -> parts.demuxer()
                .seek(
                        time,
                        sound,
                        picture,
                        each -> within
                                ? each.timestamp + each.duration() - Av.microseconds(1, each.stream.time_base()) / 2
                                        > time + 1
                                : each.timestamp >= time - 1));
        if (found != null) {
            note(found, parts.demuxer());
        }
    }

    @Override
    public synchronized void stop() throws Exception {
        if (open != null) {
            open.demuxer().close();
            open.pictures().close();
            open.sounds().close();
            open = null;
        }
    }

    /** Also closes the stream, unless it was told not to. */
    @Override
    public void release() throws Exception {
        stop();
        try {
            if (stream != null && closeInputStream) {
                stream.close();
            }
        } catch (IOException e) {
            throw new Exception("Cannot close the stream", e);
        }
    }

    @Override
    public void close() throws Exception {
        release();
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

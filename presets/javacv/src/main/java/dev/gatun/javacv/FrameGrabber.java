package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avutil.*;

import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings of a grabber. One that is left at zero or -1 is as the input has it. */
public abstract class FrameGrabber implements Closeable {
    /** A failure, with FFmpeg's words for it. */
    @SuppressWarnings({"JavaLangClash", "SameNameButDifferent"}) // The name is JavaCV's.
    public static class Exception extends IOException {
        private static final long serialVersionUID = 1L;

        public Exception(@Nullable String message) {
            super(message);
        }

        public Exception(@Nullable String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }

    public enum ImageMode {
        COLOR,
        GRAY,
        RAW
    }

    public enum SampleMode {
        SHORT,
        FLOAT,
        RAW
    }

    protected Map<String, String> options = new LinkedHashMap<>();
    protected Map<String, String> videoOptions = new LinkedHashMap<>();
    protected Map<String, String> audioOptions = new LinkedHashMap<>();
    protected Map<String, String> metadata = new LinkedHashMap<>();
    protected Map<String, String> videoMetadata = new LinkedHashMap<>();
    protected Map<String, String> audioMetadata = new LinkedHashMap<>();

    public Map<String, String> getOptions() {
        return options;
    }

    public void setOptions(Map<String, String> options) {
        this.options = new LinkedHashMap<>(options);
    }

    public @Nullable String getOption(String key) {
        return getOptions().get(key);
    }

    public void setOption(String key, String value) {
        options.put(key, value);
    }

    public Map<String, String> getVideoOptions() {
        return videoOptions;
    }

    public void setVideoOptions(Map<String, String> videoOptions) {
        this.videoOptions = new LinkedHashMap<>(videoOptions);
    }

    public @Nullable String getVideoOption(String key) {
        return getVideoOptions().get(key);
    }

    public void setVideoOption(String key, String value) {
        videoOptions.put(key, value);
    }

    public Map<String, String> getAudioOptions() {
        return audioOptions;
    }

    public void setAudioOptions(Map<String, String> audioOptions) {
        this.audioOptions = new LinkedHashMap<>(audioOptions);
    }

    public @Nullable String getAudioOption(String key) {
        return getAudioOptions().get(key);
    }

    public void setAudioOption(String key, String value) {
        audioOptions.put(key, value);
    }

    public Map<String, String> getMetadata() {
        return metadata;
    }

    public void setMetadata(Map<String, String> metadata) {
        this.metadata = new LinkedHashMap<>(metadata);
    }

    public @Nullable String getMetadata(String key) {
        return getMetadata().get(key);
    }

    public void setMetadata(String key, String value) {
        metadata.put(key, value);
    }

    public Map<String, String> getVideoMetadata() {
        return videoMetadata;
    }

    public void setVideoMetadata(Map<String, String> videoMetadata) {
        this.videoMetadata = new LinkedHashMap<>(videoMetadata);
    }

    public @Nullable String getVideoMetadata(String key) {
        return getVideoMetadata().get(key);
    }

    public void setVideoMetadata(String key, String value) {
        videoMetadata.put(key, value);
    }

    public Map<String, String> getAudioMetadata() {
        return audioMetadata;
    }

    public void setAudioMetadata(Map<String, String> audioMetadata) {
        this.audioMetadata = new LinkedHashMap<>(audioMetadata);
    }

    public @Nullable String getAudioMetadata(String key) {
        return getAudioMetadata().get(key);
    }

    public void setAudioMetadata(String key, String value) {
        audioMetadata.put(key, value);
    }

    protected int videoStream = -1;
    protected int audioStream = -1;
    protected @Nullable String format;
    protected @Nullable String videoCodecName;
    protected @Nullable String audioCodecName;
    protected int imageWidth;
    protected int imageHeight;
    protected int audioChannels;
    protected ImageMode imageMode = ImageMode.COLOR;
    protected SampleMode sampleMode = SampleMode.SHORT;
    protected int pixelFormat = AV_PIX_FMT_NONE;
    protected int sampleFormat = AV_SAMPLE_FMT_NONE;
    protected int sampleRate;
    protected double frameRate;
    protected int imageScalingFlags;
    protected int maxDelay = -1;
    protected int timeout;

    public int getVideoStream() {
        return videoStream;
    }

    public void setVideoStream(int videoStream) {
        this.videoStream = videoStream;
    }

    public int getAudioStream() {
        return audioStream;
    }

    public void setAudioStream(int audioStream) {
        this.audioStream = audioStream;
    }

    public @Nullable String getFormat() {
        return format;
    }

    public void setFormat(@Nullable String format) {
        this.format = format;
    }

    public @Nullable String getVideoCodecName() {
        return videoCodecName;
    }

    public void setVideoCodecName(@Nullable String videoCodecName) {
        this.videoCodecName = videoCodecName;
    }

    public @Nullable String getAudioCodecName() {
        return audioCodecName;
    }

    public void setAudioCodecName(@Nullable String audioCodecName) {
        this.audioCodecName = audioCodecName;
    }

    public int getImageWidth() {
        return imageWidth;
    }

    public void setImageWidth(int imageWidth) {
        this.imageWidth = imageWidth;
    }

    public int getImageHeight() {
        return imageHeight;
    }

    public void setImageHeight(int imageHeight) {
        this.imageHeight = imageHeight;
    }

    public int getAudioChannels() {
        return audioChannels;
    }

    public void setAudioChannels(int audioChannels) {
        this.audioChannels = audioChannels;
    }

    public ImageMode getImageMode() {
        return imageMode;
    }

    public void setImageMode(ImageMode imageMode) {
        this.imageMode = imageMode;
    }

    public SampleMode getSampleMode() {
        return sampleMode;
    }

    public void setSampleMode(SampleMode sampleMode) {
        this.sampleMode = sampleMode;
    }

    public int getPixelFormat() {
        return pixelFormat;
    }

    public void setPixelFormat(int pixelFormat) {
        this.pixelFormat = pixelFormat;
    }

    public int getSampleFormat() {
        return sampleFormat;
    }

    public void setSampleFormat(int sampleFormat) {
        this.sampleFormat = sampleFormat;
    }

    public int getSampleRate() {
        return sampleRate;
    }

    public void setSampleRate(int sampleRate) {
        this.sampleRate = sampleRate;
    }

    public double getFrameRate() {
        return frameRate;
    }

    public void setFrameRate(double frameRate) {
        this.frameRate = frameRate;
    }

    public int getImageScalingFlags() {
        return imageScalingFlags;
    }

    public void setImageScalingFlags(int imageScalingFlags) {
        this.imageScalingFlags = imageScalingFlags;
    }

    public int getMaxDelay() {
        return maxDelay;
    }

    public void setMaxDelay(int maxDelay) {
        this.maxDelay = maxDelay;
    }

    public int getTimeout() {
        return timeout;
    }

    public void setTimeout(int timeout) {
        this.timeout = timeout;
    }

    protected FrameGrabber() {}

    public abstract void start() throws Exception;

    /** Returns the next picture or sound, or null at the end. */
    public abstract @Nullable Frame grab() throws Exception;

    public @Nullable Frame grabFrame() throws Exception {
        return grab();
    }

    public abstract long getTimestamp();

    public abstract void setTimestamp(long timestamp) throws Exception;

    public abstract int getFrameNumber();

    public abstract void setFrameNumber(int number) throws Exception;

    public abstract long getLengthInTime();

    public abstract int getLengthInFrames();

    public abstract void stop() throws Exception;

    public void release() throws Exception {
        stop();
    }

    public void restart() throws Exception {
        stop();
        start();
    }

    @Override
    public void close() throws Exception {
        stop();
    }
}

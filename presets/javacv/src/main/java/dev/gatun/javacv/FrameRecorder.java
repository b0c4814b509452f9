package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings of a recorder. They count when it starts. */
public abstract class FrameRecorder implements Closeable {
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

    protected @Nullable String format;
    protected @Nullable String videoCodecName;
    protected @Nullable String audioCodecName;
    protected int imageWidth;
    protected int imageHeight;
    protected int audioChannels;
    protected int pixelFormat = AV_PIX_FMT_NONE;
    protected int videoCodec = AV_CODEC_ID_NONE;
    protected int videoBitrate = 400_000;
    protected int imageScalingFlags;
    protected int gopSize = -1;
    protected int maxBFrames = -1;
    protected int maxDelay = -1;
    protected double aspectRatio;
    protected double frameRate = 30;
    protected double videoQuality = -1;
    protected int sampleFormat = AV_SAMPLE_FMT_NONE;
    protected int audioCodec = AV_CODEC_ID_NONE;
    protected int audioBitrate = 64_000;
    protected int sampleRate = 44_100;
    protected double audioQuality = -1;
    protected boolean interleaved = true;
    protected int frameNumber;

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

    public int getPixelFormat() {
        return pixelFormat;
    }

    public void setPixelFormat(int pixelFormat) {
        this.pixelFormat = pixelFormat;
    }

    public int getVideoCodec() {
        return videoCodec;
    }

    public void setVideoCodec(int videoCodec) {
        this.videoCodec = videoCodec;
    }

    public int getVideoBitrate() {
        return videoBitrate;
    }

    public void setVideoBitrate(int videoBitrate) {
        this.videoBitrate = videoBitrate;
    }

    public int getImageScalingFlags() {
        return imageScalingFlags;
    }

    public void setImageScalingFlags(int imageScalingFlags) {
        this.imageScalingFlags = imageScalingFlags;
    }

    public int getGopSize() {
        return gopSize;
    }

    public void setGopSize(int gopSize) {
        this.gopSize = gopSize;
    }

    public int getMaxBFrames() {
        return maxBFrames;
    }

    public void setMaxBFrames(int maxBFrames) {
        this.maxBFrames = maxBFrames;
    }

    public int getMaxDelay() {
        return maxDelay;
    }

    public void setMaxDelay(int maxDelay) {
        this.maxDelay = maxDelay;
    }

    public double getAspectRatio() {
        return aspectRatio;
    }

    public void setAspectRatio(double aspectRatio) {
        this.aspectRatio = aspectRatio;
    }

    public double getFrameRate() {
        return frameRate;
    }

    public void setFrameRate(double frameRate) {
        this.frameRate = frameRate;
    }

    public double getVideoQuality() {
        return videoQuality;
    }

    public void setVideoQuality(double videoQuality) {
        this.videoQuality = videoQuality;
    }

    public int getSampleFormat() {
        return sampleFormat;
    }

    public void setSampleFormat(int sampleFormat) {
        this.sampleFormat = sampleFormat;
    }

    public int getAudioCodec() {
        return audioCodec;
    }

    public void setAudioCodec(int audioCodec) {
        this.audioCodec = audioCodec;
    }

    public int getAudioBitrate() {
        return audioBitrate;
    }

    public void setAudioBitrate(int audioBitrate) {
        this.audioBitrate = audioBitrate;
    }

    public int getSampleRate() {
        return sampleRate;
    }

    public void setSampleRate(int sampleRate) {
        this.sampleRate = sampleRate;
    }

    public double getAudioQuality() {
        return audioQuality;
    }

    public void setAudioQuality(double audioQuality) {
        this.audioQuality = audioQuality;
    }

    public boolean isInterleaved() {
        return interleaved;
    }

    public void setInterleaved(boolean interleaved) {
        this.interleaved = interleaved;
    }

    public int getFrameNumber() {
        return frameNumber;
    }

    public void setFrameNumber(int frameNumber) {
        this.frameNumber = frameNumber;
    }

    protected FrameRecorder() {}

    /** Returns when the next picture will be shown, in microseconds. */
    public long getTimestamp() {
        return Math.round(frameNumber * 1e6 / frameRate);
    }

    public void setTimestamp(long timestamp) {
        frameNumber = (int) Math.round(timestamp * frameRate / 1e6);
    }

    public abstract void start() throws Exception;

    public abstract void record(@Nullable Frame frame) throws Exception;

    /** Writes what the codecs have held back, and ends the file. */
    public abstract void stop() throws Exception;

    public void release() throws Exception {
        stop();
    }

    @Override
    public void close() throws Exception {
        stop();
    }
}

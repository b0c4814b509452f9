package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avutil.*;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a filter is to be given. The settings count when it starts. */
public abstract class FrameFilter implements Closeable {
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

    protected @Nullable String filters;
    protected int imageWidth;
    protected int imageHeight;
    protected int pixelFormat = AV_PIX_FMT_BGR24;
    protected double frameRate = 30;
    protected int videoInputs = 1;
    protected @Nullable String audioFilters;
    protected int audioChannels;
    protected int sampleFormat = AV_SAMPLE_FMT_S16;
    protected int sampleRate = 44_100;
    protected int audioInputs = 1;

    public @Nullable String getFilters() {
        return filters;
    }

    public void setFilters(@Nullable String filters) {
        this.filters = filters;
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

    public int getPixelFormat() {
        return pixelFormat;
    }

    public void setPixelFormat(int pixelFormat) {
        this.pixelFormat = pixelFormat;
    }

    public double getFrameRate() {
        return frameRate;
    }

    public void setFrameRate(double frameRate) {
        this.frameRate = frameRate;
    }

    public int getVideoInputs() {
        return videoInputs;
    }

    public void setVideoInputs(int videoInputs) {
        this.videoInputs = videoInputs;
    }

    public @Nullable String getAudioFilters() {
        return audioFilters;
    }

    public void setAudioFilters(@Nullable String audioFilters) {
        this.audioFilters = audioFilters;
    }

    public int getAudioChannels() {
        return audioChannels;
    }

    public void setAudioChannels(int audioChannels) {
        this.audioChannels = audioChannels;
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

    public int getAudioInputs() {
        return audioInputs;
    }

    public void setAudioInputs(int audioInputs) {
        this.audioInputs = audioInputs;
    }

    protected FrameFilter() {}

    public abstract void start() throws Exception;

    /** Null ends the input, after which the filter gives what it has held back. */
    public abstract void push(@Nullable Frame frame) throws Exception;

    /** Returns null if there is no frame yet. */
    public abstract @Nullable Frame pull() throws Exception;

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

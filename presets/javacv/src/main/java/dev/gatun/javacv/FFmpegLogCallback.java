package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avutil.*;

/** Sends FFmpeg's log to Java's streams. */
public final class FFmpegLogCallback {
    private FFmpegLogCallback() {}

    public static void set() {
        av_log_set_callback((context, level, line) -> {
            if (level <= av_log_get_level()) {
                (level <= AV_LOG_WARNING ? System.err : System.out).print(line);
            }
        });
    }

    public static int getLevel() {
        return av_log_get_level();
    }

    public static void setLevel(int level) {
        av_log_set_level(level);
    }
}

/** Java bindings of FFmpeg. */
open module dev.gatun.ffmpeg {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;
    requires static transitive java.desktop;

    exports dev.gatun.ffmpeg.avcodec;
    exports dev.gatun.ffmpeg.avfilter;
    exports dev.gatun.ffmpeg.avformat;
    exports dev.gatun.ffmpeg.avutil;
    exports dev.gatun.ffmpeg.global;
    exports dev.gatun.ffmpeg.helper;
    exports dev.gatun.ffmpeg.presets;
    exports dev.gatun.ffmpeg.swresample;
    exports dev.gatun.ffmpeg.swscale;
}

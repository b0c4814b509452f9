package dev.gatun.ffmpeg.presets;

import dev.gatun.runtime.annotation.Mixin;
import dev.gatun.runtime.annotation.Part;
import dev.gatun.runtime.annotation.SystemLibrary;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** What Gatun needs to be told about FFmpeg. Programs use the classes of {@code dev.gatun.ffmpeg.global}. */
@Properties(
        target = ffmpeg.TYPES + "avutil",
        global = ffmpeg.GLOBAL + "avutil",
        value = {
            @Platform(
                    library = "ffmpeg",
                    includepath = "src/main/cpp",
                    define = "__STDC_CONSTANT_MACROS",
                    cinclude = {
                        "<libavutil/avutil.h>",
                        "<libavutil/adler32.h>",
                        "<libavutil/aes.h>",
                        "<libavutil/aes_ctr.h>",
                        "<libavutil/ambient_viewing_environment.h>",
                        "<libavutil/audio_fifo.h>",
                        "<libavutil/avstring.h>",
                        "<libavutil/base64.h>",
                        "<libavutil/blowfish.h>",
                        "<libavutil/bprint.h>",
                        "<libavutil/camellia.h>",
                        "<libavutil/cast5.h>",
                        "<libavutil/cpu.h>",
                        "<libavutil/crc.h>",
                        "<libavutil/csp.h>",
                        "<libavutil/des.h>",
                        "<libavutil/detection_bbox.h>",
                        "<libavutil/display.h>",
                        "<libavutil/dovi_meta.h>",
                        "<libavutil/downmix_info.h>",
                        "<libavutil/encryption_info.h>",
                        "<libavutil/eval.h>",
                        "<libavutil/ffversion.h>",
                        "<libavutil/fifo.h>",
                        "<libavutil/file.h>",
                        "<libavutil/film_grain_params.h>",
                        "<libavutil/hash.h>",
                        "<libavutil/hdr_dynamic_metadata.h>",
                        "<libavutil/hdr_dynamic_vivid_metadata.h>",
                        "<libavutil/hmac.h>",
                        "<libavutil/hwcontext.h>",
                        "<libavutil/iamf.h>",
                        "<libavutil/imgutils.h>",
                        "<libavutil/lfg.h>",
                        "<libavutil/lzo.h>",
                        "<libavutil/mastering_display_metadata.h>",
                        "<libavutil/md5.h>",
                        "<libavutil/motion_vector.h>",
                        "<libavutil/murmur3.h>",
                        "<libavutil/opt.h>",
                        "<libavutil/parseutils.h>",
                        "<libavutil/pixdesc.h>",
                        "<libavutil/pixelutils.h>",
                        "<libavutil/random_seed.h>",
                        "<libavutil/rc4.h>",
                        "<libavutil/replaygain.h>",
                        "<libavutil/ripemd.h>",
                        "<libavutil/sha.h>",
                        "<libavutil/sha512.h>",
                        "<libavutil/spherical.h>",
                        "<libavutil/stereo3d.h>",
                        "<libavutil/tea.h>",
                        "<libavutil/threadmessage.h>",
                        "<libavutil/time.h>",
                        "<libavutil/timecode.h>",
                        "<libavutil/timestamp.h>",
                        "<libavutil/tree.h>",
                        "<libavutil/twofish.h>",
                        "<libavutil/tx.h>",
                        "<libavutil/uuid.h>",
                        "<libavutil/video_enc_params.h>",
                        "<libavutil/video_hint.h>",
                        "<libavutil/xtea.h>",
                        "<libavcodec/avcodec.h>",
                        "<libavcodec/bsf.h>",
                        "<libavcodec/jni.h>",
                        "<libavformat/avformat.h>",
                        "<libavfilter/avfilter.h>",
                        "<libavfilter/buffersink.h>",
                        "<libavfilter/buffersrc.h>",
                        "<libswscale/swscale.h>",
                        "<libswresample/swresample.h>",
                        "additions.h"
                    },
                    link = {"avutil", "avcodec", "avformat", "avfilter", "swscale", "swresample"}),
            @Platform(
                    value = "windows",
                    link = {"avutil-60", "avcodec-62", "avformat-62", "avfilter-11", "swscale-9", "swresample-6"})
        })
@Part(headers = "libavcodec/", target = ffmpeg.TYPES + "avcodec", global = ffmpeg.GLOBAL + "avcodec")
@Part(headers = "libavformat/", target = ffmpeg.TYPES + "avformat", global = ffmpeg.GLOBAL + "avformat")
@Part(headers = "libavfilter/", target = ffmpeg.TYPES + "avfilter", global = ffmpeg.GLOBAL + "avfilter")
@Part(headers = "libswscale/", target = ffmpeg.TYPES + "swscale", global = ffmpeg.GLOBAL + "swscale")
@Part(headers = "libswresample/", target = ffmpeg.TYPES + "swresample", global = ffmpeg.GLOBAL + "swresample")
@Mixin(into = "avutil", value = "dev.gatun.ffmpeg.helper.UtilFunctions")
@Mixin(into = "AVFrame", value = "dev.gatun.ffmpeg.helper.FrameMethods")
// The binaries for linux-arm64 come without these.
@SystemLibrary({"libva.so.2", "libva-drm.so.2", "libdrm.so.2"})
public class ffmpeg implements InfoMapper {
    static final String TYPES = "dev.gatun.ffmpeg.";
    static final String GLOBAL = "dev.gatun.ffmpeg.global.";

    private static final String LAYOUTS = """
            MONO STEREO STEREO_DOWNMIX BINAURAL 2POINT1 2_1 2_2 SURROUND QUAD HEXAGONAL OCTAGONAL CUBE HEXADECAGONAL
            3POINT1 3POINT1POINT2 4POINT0 4POINT1 5POINT0 5POINT0_BACK 5POINT1 5POINT1_BACK 5POINT1POINT2
            5POINT1POINT2_BACK 5POINT1POINT4_BACK 6POINT0 6POINT0_FRONT 6POINT1 6POINT1_BACK 6POINT1_FRONT 7POINT0
            7POINT0_FRONT 7POINT1 7POINT1_WIDE 7POINT1_WIDE_BACK 7POINT1_TOP_BACK 7POINT1POINT2 7POINT1POINT4_BACK
            7POINT2POINT3 9POINT1POINT4_BACK 9POINT1POINT6 22POINT2 AMBISONIC_FIRST_ORDER""";

    @Override
    public void map(InfoMap infoMap) {
        // Each points into a temporary array, which C++ does not allow. UtilFunctions has them.
        infoMap.put(new Info("av_err2str", "av_fourcc2str", "av_ts2str", "av_ts2timestr").skip());
        // FFmpeg does not use it. It is const on Linux, not on macOS, and absent on Windows.
        infoMap.put(new Info("tm::tm_zone").skip());
        for (String layout : LAYOUTS.split("\\s", -1)) {
            infoMap.put(new Info("AV_CHANNEL_LAYOUT_" + layout).cppTypes("AVChannelLayout"));
        }
    }
}

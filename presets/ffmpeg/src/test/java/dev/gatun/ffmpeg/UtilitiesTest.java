package dev.gatun.ffmpeg;

import static dev.gatun.ffmpeg.global.avformat.*;
import static dev.gatun.ffmpeg.global.avutil.*;
import static dev.gatun.ffmpeg.global.swresample.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.ffmpeg.avformat.*;
import dev.gatun.ffmpeg.avutil.*;
import dev.gatun.ffmpeg.swresample.*;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.ShortPointer;
import org.junit.jupiter.api.Test;

class UtilitiesTest {
    @Test
    void aLambdaGetsTheLog() {
        List<String> lines = new CopyOnWriteArrayList<>();
        av_log_set_callback((context, level, line) -> lines.add(level + " " + line.strip()));
        try {
            System.gc();
            av_log(null, AV_LOG_WARNING, "%d locks at %s", 3, "Gatun");
            assertThat(avformat_alloc_output_context2(new AVFormatContext(null), null, "nonsense", null))
                    .isEqualTo(AVERROR_EINVAL());
        } finally {
            av_log_set_default_callback();
        }

        assertThat(lines)
                .containsExactly(
                        AV_LOG_WARNING + " 3 locks at Gatun",
                        AV_LOG_ERROR + " Requested output format 'nonsense' is not known.");
    }

    @Test
    void codesHaveTexts() {
        int status = avformat_open_input(new AVFormatContext(null), "absent.mkv", null, null);

        assertThat(status).isEqualTo(AVERROR_ENOENT()).isEqualTo(AVERROR(2));
        assertThat(av_err2str(status)).isEqualTo("No such file or directory");
        assertThat(av_err2str(AVERROR_EOF)).isEqualTo("End of file");
        assertThat(av_fourcc2str(MKTAG('a', 'v', 'c', '1'))).isEqualTo("avc1");
        assertThat(av_ts2str(AV_NOPTS_VALUE)).isEqualTo("NOPTS");
        assertThat(av_ts2timestr(3, av_make_q(1, 2))).isEqualTo("1.5");
    }

    @Test
    void theLibrariesAreTheLgplBuildOfTheHeadersVersion() {
        assertThat(avutil_license()).startsWith("LGPL");
        assertThat(avutil_version()).isEqualTo(LIBAVUTIL_VERSION_INT);
        assertThat(avformat_version()).isEqualTo(LIBAVFORMAT_VERSION_INT);
    }

    @Test
    void stereoIsMixedDown() {
        AVFrame stereo = av_frame_alloc()
                .ch_layout(AV_CHANNEL_LAYOUT_STEREO())
                .format(AV_SAMPLE_FMT_FLTP)
                .sample_rate(8000)
                .nb_samples(2);
        assertThat(av_frame_get_buffer(stereo, 0)).isZero();
        new FloatPointer(stereo.extended_data(0)).put(0.5f, 1);
        new FloatPointer(stereo.extended_data(1)).put(0.5f, -1);
        AVFrame mono = av_frame_alloc()
                .ch_layout(AV_CHANNEL_LAYOUT_MONO())
                .format(AV_SAMPLE_FMT_S16)
                .sample_rate(8000);
        SwrContext mixer = swr_alloc();

        assertThat(swr_convert_frame(mixer, mono, stereo)).isZero();
        short[] mixed = new short[2];
        new ShortPointer(mono.data(0)).get(mixed);
        assertThat(mixed).containsExactly(16384, 0);
        swr_free(mixer);
        av_frame_free(mono);
        av_frame_free(stereo);
    }

    @Test
    void anImageGoesToAFrameAndBack() {
        BufferedImage image = new BufferedImage(33, 17, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(32, 16, 0x80ff4020);
        AVFrame rgba = toAVFrame(image, AV_PIX_FMT_RGBA);
        AVFrame yuv = toAVFrame(image, AV_PIX_FMT_YUV444P);

        assertThat(rgba.data(0).get(16L * rgba.linesize(0) + 32 * 4)).isEqualTo((byte) 0xff);
        assertThat(rgba.toBufferedImage().getRGB(32, 16)).isEqualTo(0x80ff4020);
        assertThat((yuv.toBufferedImage().getRGB(32, 16) >> 8) & 255).isCloseTo(0x40, within(3));
        av_frame_unref(yuv);
        assertThatIllegalArgumentException().isThrownBy(yuv::toBufferedImage).withMessageContaining("no picture");
        av_frame_free(rgba);
        av_frame_free(yuv);
    }
}

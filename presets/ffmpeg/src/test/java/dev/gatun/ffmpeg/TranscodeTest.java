package dev.gatun.ffmpeg;

import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avfilter.*;
import static dev.gatun.ffmpeg.global.avformat.*;
import static dev.gatun.ffmpeg.global.avutil.*;
import static dev.gatun.ffmpeg.global.swscale.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.ffmpeg.avcodec.*;
import dev.gatun.ffmpeg.avfilter.*;
import dev.gatun.ffmpeg.avformat.*;
import dev.gatun.ffmpeg.avutil.*;
import dev.gatun.ffmpeg.swscale.*;
import dev.gatun.testing.NativeProgram;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Encodes, muxes, demuxes, decodes, filters and scales, as {@code reference.c} does but in memory. */
class TranscodeTest {
    private static final int WIDTH = 96;
    private static final int HEIGHT = 64;
    private static final int FRAMES = 25;

    @Test
    void everyFrameComesBack() {
        List<String> frames = decode(encode());

        assertThat(frames).hasSize(FRAMES).doesNotHaveDuplicates();
        assertThat(frames.get(10)).startsWith("400K:");
    }

    @Test
    @NativeProgram.Needed
    void theFileAndItsFramesAreThoseOfC(@TempDir Path temp) {
        Path file = temp.resolve("c.mkv");
        var inC = NativeProgram.build(
                        "reference.c",
                        System.getProperty("preset.libraries"),
                        "-I" + System.getProperty("preset.include"),
                        "-l:libavformat.so.62",
                        "-l:libavcodec.so.62",
                        "-l:libavfilter.so.11",
                        "-l:libswscale.so.9",
                        "-l:libavutil.so.60")
                .run(file.toString());

        byte[] video = encode();
        assertThat(file).hasBinaryContent(video);
        assertThat(inC).containsEntry("frames", String.join(" ", decode(video)));
    }

    private static byte[] encode() {
        try (MemoryFile file = new MemoryFile(new byte[0])) {
            AVFormatContext out = new AVFormatContext(null);
            check(avformat_alloc_output_context2(out, null, "matroska", null));
            out.pb(file.io).flags(out.flags() | AVFormatContext.AVFMT_FLAG_BITEXACT);
            AVCodecContext codec = avcodec_alloc_context3(avcodec_find_encoder(AV_CODEC_ID_MPEG4));
            codec.width(WIDTH).height(HEIGHT).pix_fmt(AV_PIX_FMT_YUV420P).time_base(av_make_q(1, 25));
            codec.flags(codec.flags() | AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT);
            AVDictionary options = new AVDictionary(null);
            av_dict_set(options, "g", "10", 0);
            check(avcodec_open2(codec, null, options));
            av_dict_free(options);
            AVStream stream = avformat_new_stream(out, null);
            check(avcodec_parameters_from_context(stream.codecpar(), codec));
            check(avformat_write_header(out, null));

            AVFrame frame = av_frame_alloc().width(WIDTH).height(HEIGHT).format(AV_PIX_FMT_YUV420P);
            check(av_frame_get_buffer(frame, 0));
            AVPacket packet = av_packet_alloc();
            for (int n = 0; n <= FRAMES; n++) {
                check(av_frame_make_writable(frame));
                paint(frame, n);
                check(avcodec_send_frame(codec, n < FRAMES ? frame.pts(n) : null));
                while (avcodec_receive_packet(codec, packet) == 0) {
                    av_packet_rescale_ts(packet, codec.time_base(), stream.time_base());
                    check(av_interleaved_write_frame(out, packet));
                }
                System.gc();
            }
            check(av_write_trailer(out));
            av_packet_free(packet);
            av_frame_free(frame);
            avcodec_free_context(codec);
            avformat_free_context(out);
            return file.contents();
        }
    }

    private static void paint(AVFrame frame, int n) {
        for (int plane = 0; plane < 3; plane++) {
            BytePointer data = frame.data(plane);
            int shift = plane > 0 ? 1 : 0;
            for (int y = 0; y < HEIGHT >> shift; y++) {
                for (int x = 0; x < WIDTH >> shift; x++) {
                    data.put((long) y * frame.linesize(plane) + x, (byte) (40 + x + y / 2 + n + 20 * plane));
                }
            }
        }
    }

    private static List<String> decode(byte[] video) {
        try (MemoryFile file = new MemoryFile(video)) {
            AVFormatContext in = avformat_alloc_context().pb(file.io);
            check(avformat_open_input(in, "", null, null));
            check(avformat_find_stream_info(in, null));
            AVCodecParameters parameters = in.streams(0).codecpar();
            AVCodecContext codec = avcodec_alloc_context3(avcodec_find_decoder(parameters.codec_id()));
            check(avcodec_parameters_to_context(codec, parameters));
            check(avcodec_open2(codec, null, null));

            AVFilterGraph graph = avfilter_graph_alloc();
            AVFilterContext source = filter(graph, "buffer", "video_size=96x64:pix_fmt=yuv420p:time_base=1/1000");
            AVFilterContext flip = filter(graph, "hflip", "");
            AVFilterContext sink = filter(graph, "buffersink", "");
            check(avfilter_link(source, 0, flip, 0));
            check(avfilter_link(flip, 0, sink, 0));
            check(avfilter_graph_config(graph, null));
            SwsContext scaler = sws_getContext(
                    WIDTH,
                    HEIGHT,
                    AV_PIX_FMT_YUV420P,
                    48,
                    32,
                    AV_PIX_FMT_RGB24,
                    SWS_BILINEAR,
                    null,
                    null,
                    (DoublePointer) null);

            AVFrame frame = av_frame_alloc();
            AVFrame small = av_frame_alloc().width(48).height(32).format(AV_PIX_FMT_RGB24);
            check(av_frame_get_buffer(small, 0));
            AVPacket packet = av_packet_alloc();
            List<String> frames = new ArrayList<>();
            for (boolean more = true; more; av_packet_unref(packet)) {
                more = av_read_frame(in, packet) == 0;
                check(avcodec_send_packet(codec, more ? packet : null));
                int status;
                while ((status = avcodec_receive_frame(codec, frame)) == 0) {
                    check(av_buffersrc_add_frame(source, frame));
                    check(av_buffersink_get_frame(sink, frame));
                    check(sws_scale(scaler, frame.data(), frame.linesize(), 0, HEIGHT, small.data(), small.linesize()));
                    frames.add(frame.pts()
                            + ((frame.flags() & AVFrame.AV_FRAME_FLAG_KEY) != 0 ? "K:" : ":")
                            + digest(small));
                    av_frame_unref(frame);
                }
                assertThat(status).isEqualTo(more ? AVERROR_EAGAIN() : AVERROR_EOF());
                System.gc();
            }
            av_packet_free(packet);
            av_frame_free(small);
            av_frame_free(frame);
            sws_freeContext(scaler);
            avfilter_graph_free(graph);
            avcodec_free_context(codec);
            avformat_close_input(in);
            return frames;
        }
    }

    private static AVFilterContext filter(AVFilterGraph graph, String name, String arguments) {
        AVFilterContext filter = new AVFilterContext(null);
        check(avfilter_graph_create_filter(filter, avfilter_get_by_name(name), name, arguments, null, graph));
        return filter;
    }

    private static String digest(AVFrame rgb) {
        int sum = 1;
        for (long y = 0; y < rgb.height(); y++) {
            sum = av_adler32_update(sum, rgb.data(0).position(y * rgb.linesize(0)), rgb.width() * 3L);
        }
        return Integer.toHexString(sum);
    }

    private static void check(int status) {
        assertThat(status).as(() -> av_err2str(status)).isNotNegative();
    }
}

/* What TranscodeTest does, in C. It writes the video to the file that the argument names, and reads it back. */
#include <libavcodec/avcodec.h>
#include <libavfilter/avfilter.h>
#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
#include <libavformat/avformat.h>
#include <libavutil/adler32.h>
#include <libswscale/swscale.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) do { if ((call) < 0) puts(#call), exit(1); } while (0)
enum { WIDTH = 96, HEIGHT = 64, FRAMES = 25 };

static void encode(const char* path) {
    AVFormatContext* out = NULL;
    CHECK(avformat_alloc_output_context2(&out, NULL, "matroska", NULL));
    out->flags |= AVFMT_FLAG_BITEXACT;
    CHECK(avio_open(&out->pb, path, AVIO_FLAG_WRITE));
    AVCodecContext* codec = avcodec_alloc_context3(avcodec_find_encoder(AV_CODEC_ID_MPEG4));
    codec->width = WIDTH, codec->height = HEIGHT, codec->pix_fmt = AV_PIX_FMT_YUV420P, codec->time_base = av_make_q(1, 25);
    codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT;
    AVDictionary* options = NULL;
    av_dict_set(&options, "g", "10", 0);
    CHECK(avcodec_open2(codec, NULL, &options));
    AVStream* stream = avformat_new_stream(out, NULL);
    CHECK(avcodec_parameters_from_context(stream->codecpar, codec));
    CHECK(avformat_write_header(out, NULL));

    AVFrame* frame = av_frame_alloc();
    frame->width = WIDTH, frame->height = HEIGHT, frame->format = AV_PIX_FMT_YUV420P;
    CHECK(av_frame_get_buffer(frame, 0));
    AVPacket* packet = av_packet_alloc();
    for (int n = 0; n <= FRAMES; n++) {
        CHECK(av_frame_make_writable(frame));
        for (int plane = 0; plane < 3; plane++)
            for (int y = 0; y < HEIGHT >> (plane > 0); y++)
                for (int x = 0; x < WIDTH >> (plane > 0); x++) frame->data[plane][y * frame->linesize[plane] + x] = 40 + x + y / 2 + n + 20 * plane;
        frame->pts = n;
        CHECK(avcodec_send_frame(codec, n < FRAMES ? frame : NULL));
        while (avcodec_receive_packet(codec, packet) == 0) {
            av_packet_rescale_ts(packet, codec->time_base, stream->time_base);
            CHECK(av_interleaved_write_frame(out, packet));
        }
    }
    CHECK(av_write_trailer(out));
    avio_closep(&out->pb);
}

static void decode(const char* path) {
    AVFormatContext* in = NULL;
    CHECK(avformat_open_input(&in, path, NULL, NULL));
    CHECK(avformat_find_stream_info(in, NULL));
    AVCodecContext* codec = avcodec_alloc_context3(avcodec_find_decoder(in->streams[0]->codecpar->codec_id));
    CHECK(avcodec_parameters_to_context(codec, in->streams[0]->codecpar));
    CHECK(avcodec_open2(codec, NULL, NULL));

    AVFilterGraph* graph = avfilter_graph_alloc();
    AVFilterContext *source, *flip, *sink;
    CHECK(avfilter_graph_create_filter(&source, avfilter_get_by_name("buffer"), "in", "video_size=96x64:pix_fmt=yuv420p:time_base=1/1000", NULL, graph));
    CHECK(avfilter_graph_create_filter(&flip, avfilter_get_by_name("hflip"), "flip", NULL, NULL, graph));
    CHECK(avfilter_graph_create_filter(&sink, avfilter_get_by_name("buffersink"), "out", NULL, NULL, graph));
    CHECK(avfilter_link(source, 0, flip, 0));
    CHECK(avfilter_link(flip, 0, sink, 0));
    CHECK(avfilter_graph_config(graph, NULL));
    SwsContext* scaler = sws_getContext(WIDTH, HEIGHT, AV_PIX_FMT_YUV420P, 48, 32, AV_PIX_FMT_RGB24, SWS_BILINEAR, NULL, NULL, NULL);

    AVFrame *frame = av_frame_alloc(), *small = av_frame_alloc();
    small->width = 48, small->height = 32, small->format = AV_PIX_FMT_RGB24;
    CHECK(av_frame_get_buffer(small, 0));
    AVPacket* packet = av_packet_alloc();
    printf("frames");
    for (int more = 1; more; av_packet_unref(packet)) {
        more = av_read_frame(in, packet) == 0;
        CHECK(avcodec_send_packet(codec, more ? packet : NULL));
        while (avcodec_receive_frame(codec, frame) == 0) {
            CHECK(av_buffersrc_add_frame(source, frame));
            CHECK(av_buffersink_get_frame(sink, frame));
            CHECK(sws_scale(scaler, (const uint8_t* const*)frame->data, frame->linesize, 0, HEIGHT, small->data, small->linesize));
            AVAdler sum = 1;
            for (int y = 0; y < 32; y++) sum = av_adler32_update(sum, small->data[0] + y * small->linesize[0], 48 * 3);
            printf(" %d%s:%x", (int)frame->pts, frame->flags & AV_FRAME_FLAG_KEY ? "K" : "", sum);
            av_frame_unref(frame);
        }
    }
    puts("");
}

int main(int argc, char** argv) {
    av_log_set_level(AV_LOG_ERROR);
    encode(argv[argc - 1]);
    decode(argv[argc - 1]);
}

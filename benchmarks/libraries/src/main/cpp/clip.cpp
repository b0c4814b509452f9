// Writes a second of 64x64 MPEG-4 to the standard output, for the decoding job.
extern "C" {
#include <libavcodec/avcodec.h>
}

#include <cstdio>

int main() {
    AVCodecContext* codec = avcodec_alloc_context3(avcodec_find_encoder(AV_CODEC_ID_MPEG4));
    AVFrame* frame = av_frame_alloc();
    AVPacket* packet = av_packet_alloc();
    frame->width = frame->height = codec->width = codec->height = 64;
    frame->format = codec->pix_fmt = AV_PIX_FMT_YUV420P;
    codec->time_base = {1, 25};
    if (avcodec_open2(codec, nullptr, nullptr) < 0 || av_frame_get_buffer(frame, 0) < 0) return 1;
    for (frame->pts = 0; frame->pts < 25; frame->pts++) {
        if (av_frame_make_writable(frame) < 0) return 1;
        for (int plane = 0; plane < 3; plane++) {
            const int side = plane ? 32 : 64;
            for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x++) frame->data[plane][y * frame->linesize[plane] + x] = 40 + x + y + 3 * frame->pts;
            }
        }
        if (avcodec_send_frame(codec, frame) < 0 || avcodec_receive_packet(codec, packet) < 0) return 1;
        std::fwrite(packet->data, 1, packet->size, stdout);
    }
}

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <vector>

#include "job.hpp"

int main(int, char** arguments) {
    AVFormatContext* in = nullptr;
    if (avformat_open_input(&in, arguments[2], nullptr, nullptr) < 0) return 1;
    std::vector<AVPacket*> packets;
    for (AVPacket* packet; av_read_frame(in, packet = av_packet_alloc()) == 0;) packets.push_back(packet);
    AVCodecContext* codec = avcodec_alloc_context3(avcodec_find_decoder(AV_CODEC_ID_MPEG4));
    if (avcodec_open2(codec, nullptr, nullptr) < 0) return 1;
    AVFrame* frame = av_frame_alloc();
    std::size_t steps = 0;
    run_job(arguments, [&] {
        if (avcodec_send_packet(codec, packets[steps++ % packets.size()]) < 0 || avcodec_receive_frame(codec, frame) < 0) {
            std::abort();
        }
        const int pixel = frame->data[0][frame->linesize[0] * (frame->height - 1) + frame->width - 1];
        return pixel + frame->format + frame->flags + frame->pkt_dts % 25;
    });
}

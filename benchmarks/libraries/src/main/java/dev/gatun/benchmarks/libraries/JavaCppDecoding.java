package dev.gatun.benchmarks.libraries;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avformat.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Decodes a frame of 64x64 at each step, and reads seven of its fields and a pixel. */
public final class JavaCppDecoding {
    private static int steps;

    private JavaCppDecoding() {}

    public static void main(String[] arguments) {
        AVFormatContext in = new AVFormatContext(null);
        Job.check(avformat_open_input(in, arguments[1], null, null));
        List<AVPacket> packets = new ArrayList<>();
        for (AVPacket packet = av_packet_alloc(); av_read_frame(in, packet) == 0; packet = av_packet_alloc()) {
            packets.add(packet);
        }
        AVCodecContext codec = avcodec_alloc_context3(avcodec_find_decoder(AV_CODEC_ID_MPEG4));
        Job.check(avcodec_open2(codec, null, (AVDictionary) null));
        AVFrame frame = av_frame_alloc();
        Job.run(arguments, () -> {
            Job.check(avcodec_send_packet(codec, packets.get(steps++ % packets.size())));
            Job.check(avcodec_receive_frame(codec, frame));
            int pixel = frame.data(0).get(frame.linesize(0) * (frame.height() - 1L) + frame.width() - 1) & 0xff;
            return pixel + frame.format() + frame.flags() + frame.pkt_dts() % 25;
        });
    }
}

package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avcodec.AVCodecContext;
import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.ffmpeg.avutil.AVPixFmtDescriptor;
import dev.gatun.ffmpeg.avutil.AVRational;
import java.util.List;
import java.util.Map;

/** Brings pictures to the size and the format of a recording, and encodes them. */
final class VideoEncoder implements AutoCloseable {
    /** JavaCV's, where they are not FFmpeg's. */
    private static final Map<String, Integer> CODECS = Map.of(
            "flv", AV_CODEC_ID_FLV1, "mp4", AV_CODEC_ID_MPEG4, "3gp", AV_CODEC_ID_H263, "avi", AV_CODEC_ID_HUFFYUV);

    private static final Map<Integer, Integer> FORMATS = Map.of(
            AV_CODEC_ID_RAWVIDEO,
            AV_PIX_FMT_RGB32,
            AV_CODEC_ID_PNG,
            AV_PIX_FMT_RGB32,
            AV_CODEC_ID_HUFFYUV,
            AV_PIX_FMT_RGB32,
            AV_CODEC_ID_FFV1,
            AV_PIX_FMT_RGB32,
            AV_CODEC_ID_JPEGLS,
            AV_PIX_FMT_BGR24,
            AV_CODEC_ID_MJPEG,
            AV_PIX_FMT_YUVJ420P);

    private final Muxer muxer;
    private final Muxer.Track track;
    private final Pictures pictures;
    private final AVFrame picture;
    private final int flags;
    private long last = -1;

    VideoEncoder(Muxer muxer, FrameRecorder settings) {
        this.muxer = muxer;
        flags = settings.imageScalingFlags;
        AVCodecContext codec = muxer.encoder(
                settings.videoCodecName,
                settings.videoCodec != AV_CODEC_ID_NONE
                        ? settings.videoCodec
                        : CODECS.getOrDefault(
                                muxer.format(), muxer.output.oformat().video_codec()));
        List<Integer> supported = Muxer.supported(codec, AV_CODEC_CONFIG_PIX_FORMAT);
        int usual = FORMATS.getOrDefault(codec.codec_id(), AV_PIX_FMT_YUV420P);
        codec.pix_fmt(
                settings.pixelFormat != AV_PIX_FMT_NONE
                        ? settings.pixelFormat
                        : supported.isEmpty() || supported.contains(usual) ? usual : supported.get(0));
        AVPixFmtDescriptor format =
                Av.require(av_pix_fmt_desc_get(codec.pix_fmt()), "There is no pixel format " + codec.pix_fmt());
        // MPEG-4 has room for a unit of 1/65535 s.
        AVRational rate = av_d2q(settings.frameRate, 65_535);
        codec.width(roundedUp(settings.imageWidth, format.log2_chroma_w()))
                .height(roundedUp(settings.imageHeight, format.log2_chroma_h()))
                .framerate(rate)
                .time_base(av_inv_q(rate))
                .bit_rate(settings.videoBitrate)
                .gop_size(settings.gopSize >= 0 ? settings.gopSize : codec.gop_size())
                .max_b_frames(settings.maxBFrames >= 0 ? settings.maxBFrames : codec.max_b_frames())
                .sample_aspect_ratio(av_d2q(settings.aspectRatio, 255));
        track = muxer.add(codec, settings.videoQuality, settings.videoOptions, settings.videoMetadata);
        pictures = new Pictures();
        picture = av_frame_alloc().format(codec.pix_fmt()).width(codec.width()).height(codec.height());
    }

    /** Pixels that share their colour come in whole groups. */
    private static int roundedUp(int size, int shift) {
        return (size + (1 << shift) - 1) >> shift << shift;
    }

    /** Returns the number that the picture got, which is later than asked if another has that. */
    long encode(Frame frame, int format, long number) {
        AVFrame given = pictures.viewOf(frame, format);
        Av.check(
                picture.data(0) == null ? av_frame_get_buffer(picture, 0) : av_frame_make_writable(picture),
                "hold a picture");
        pictures.scale(given, picture, flags);
        last = Math.max(number, last + 1);
        muxer.encode(track, picture.pts(last));
        return last;
    }

    void end() {
        muxer.encode(track, null);
    }

    @Override
    public void close() {
        pictures.close();
        av_frame_free(picture);
    }
}

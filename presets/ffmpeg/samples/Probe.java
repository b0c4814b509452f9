import static dev.gatun.ffmpeg.global.avcodec.*;
import static dev.gatun.ffmpeg.global.avformat.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avcodec.*;
import dev.gatun.ffmpeg.avformat.*;
import java.io.IOException;

/** Lists the streams of the file that the argument names. */
public class Probe {
    public static void main(String[] args) throws IOException {
        AVFormatContext file = AVFormatContext.nullPointer();
        check(avformat_open_input(file, args[0], null, null));
        try {
            check(avformat_find_stream_info(file, null));
            for (int i = 0; i < file.nb_streams(); i++) {
                AVCodecParameters stream = file.streams(i).codecpar();
                String size = stream.codec_type() == AVMEDIA_TYPE_VIDEO ? " " + stream.width() + "x" + stream.height() : "";
                System.out.println(av_get_media_type_string(stream.codec_type()) + ": " + avcodec_get_name(stream.codec_id()) + size);
            }
        } finally {
            avformat_close_input(file);
        }
    }

    private static void check(int status) throws IOException {
        if (status < 0) {
            throw new IOException(av_err2str(status));
        }
    }
}

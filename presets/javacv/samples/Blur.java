import static dev.gatun.opencv.global.opencv_imgproc.GaussianBlur;

import dev.gatun.javacv.*;
import dev.gatun.opencv.opencv_core.*;

/** Blurs a video, and keeps its sound. The arguments are the two files. */
public class Blur {
    public static void main(String[] args) throws Exception {
        var converter = new OpenCVFrameConverter.ToMat();
        try (var in = new FFmpegFrameGrabber(args[0])) {
            in.start();
            try (var out = new FFmpegFrameRecorder(args[1], in.getImageWidth(), in.getImageHeight(), in.getAudioChannels())) {
                out.setFrameRate(in.getFrameRate());
                out.start();
                for (Frame frame; (frame = in.grab()) != null; ) {
                    if (frame.image != null) {
                        Mat pixels = converter.convert(frame);
                        GaussianBlur(pixels, pixels, new Size(9, 9), 0);
                    }
                    out.record(frame);
                }
            }
        }
    }
}

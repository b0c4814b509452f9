package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_core.*;
import static dev.gatun.opencv.global.opencv_imgproc.*;

import dev.gatun.opencv.opencv_core.*;
import dev.gatun.testing.NativeProgram;
import java.util.Arrays;
import java.util.Map;

/** The twin of {@code reference.cpp}: its picture, its digest of a matrix, and its results. */
final class Reference {
    private Reference() {}

    /** Built on first use. */
    static final class Cpp {
        static final NativeProgram PROGRAM = NativeProgram.ofPreset(
                "reference.cpp",
                "-l:libopencv_core.so.413",
                "-l:libopencv_imgproc.so.413",
                "-l:libopencv_imgcodecs.so.413",
                "-l:libopencv_features2d.so.413",
                "-l:libopencv_calib3d.so.413",
                "-l:libopencv_video.so.413",
                "-l:libopencv_photo.so.413",
                "-l:libopencv_ml.so.413",
                "-l:libopencv_stitching.so.413",
                "-l:libopencv_dnn.so.413");
        static final Map<String, String> RESULTS = PROGRAM.run();

        private Cpp() {}
    }

    static Mat scene() {
        Mat image = new Mat(240, 320, CV_8UC3, new Scalar(20, 20, 20));
        RNG random = new RNG(1914);
        for (int i = 0; i < 40; i++) {
            int x = random.uniform(10, 280);
            int y = random.uniform(10, 200);
            int side = random.uniform(8, 30);
            int shade = random.uniform(60, 255);
            rectangle(image, new Rect(x, y, side, side / 2 + 4), new Scalar(shade, 255 - shade, 128), FILLED);
        }
        return image;
    }

    static String digest(Mat mat) {
        byte[] bytes = new byte[Math.toIntExact(mat.total() * mat.elemSize())];
        mat.clone().data().get(bytes);
        return Integer.toString(Arrays.hashCode(bytes));
    }
}

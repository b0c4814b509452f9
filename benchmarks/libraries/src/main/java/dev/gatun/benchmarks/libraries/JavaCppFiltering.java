package dev.gatun.benchmarks.libraries;

import static org.bytedeco.opencv.global.opencv_core.*;
import static org.bytedeco.opencv.global.opencv_imgproc.*;

import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/** Takes an image of 64x64 through five functions, with new matrices at each step. */
public final class JavaCppFiltering {
    private static int steps;

    private JavaCppFiltering() {}

    @SuppressWarnings("try") // The scope is never named.
    public static void main(String[] arguments) {
        setNumThreads(1);
        Mat image = new Mat(64, 64, CV_8UC3);
        for (int i = 0; i < 64 * 64 * 3; i++) {
            image.data().put(i, (byte) (i * i / 97));
        }
        Job.run(arguments, () -> {
            try (PointerScope unused = new PointerScope()) {
                Mat grey = new Mat();
                Mat blurred = new Mat();
                Mat mask = new Mat();
                Mat small = new Mat();
                cvtColor(image, grey, COLOR_BGR2GRAY);
                GaussianBlur(grey, blurred, new Size(5, 5), 0);
                threshold(blurred, mask, 100 + steps++ % 50, 255, THRESH_BINARY);
                resize(mask, small, new Size(32, 32));
                return countNonZero(small);
            }
        });
    }
}

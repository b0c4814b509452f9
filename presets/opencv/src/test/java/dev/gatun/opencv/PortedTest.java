package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_core.*;
import static dev.gatun.opencv.global.opencv_imgcodecs.*;
import static dev.gatun.opencv.global.opencv_imgproc.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import dev.gatun.opencv.opencv_imgproc.*;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.bytedeco.javacpp.*;
import org.bytedeco.javacpp.indexer.*;
import org.junit.jupiter.api.Test;

/** A program for JavaCPP's preset, with the package and one statement changed. */
class PortedTest {
    @Test
    void runs() {
        byte[] px = new byte[100 * 200 * 3];
        for (int y = 20; y < 60; y++) {
            Arrays.fill(px, (y * 200 + 50) * 3, (y * 200 + 150) * 3, (byte) 200);
        }

        Mat bgr = new Mat(100, 200, CV_8UC3, new BytePointer(px));
        Mat gray = new Mat();
        Mat edges = new Mat();
        cvtColor(bgr, gray, COLOR_BGR2GRAY);
        GaussianBlur(gray, gray, new Size(5, 5), 1.2);
        Canny(gray, edges, 50, 150);
        MatVector contours = new MatVector();
        findContours(edges, contours, RETR_EXTERNAL, CHAIN_APPROX_SIMPLE);
        Rect box = boundingRect(contours.get(0));
        Mat roi = new Mat(bgr, box);
        Mat copy = roi.clone();
        rectangle(bgr, box, Scalar.RED);
        double m = mean(gray).get(0);
        int w = gray.size().width();
        long stride = gray.step();
        UByteIndexer pixels = gray.createIndexer();
        ByteBuffer buffer = gray.createBuffer();
        UByteVector png = new UByteVector(); // With JavaCPP, a BytePointer.
        imencode(".png", bgr, png);
        Mat back = imdecode(new Mat(png), IMREAD_COLOR);
        CLAHE clahe = createCLAHE();
        clahe.apply(gray, gray);
        Mat zeros = Mat.zeros(3, 3, CV_32F).asMat();
        Mat read = imread("a.png");

        assertThat(box.width()).isBetween(100, 102);
        assertThat(copy.size().height()).isEqualTo(box.height());
        assertThat(m).isCloseTo(40, within(0.5));
        assertThat(stride).isEqualTo(w).isEqualTo(200);
        assertThat(pixels.get(40, 100))
                .isEqualTo(buffer.get(40 * 200 + 100) & 255)
                .isGreaterThan(100);
        assertThat(back.toBufferedImage().getRGB(box.x(), box.y())).isEqualTo(0xffff0000);
        assertThat(zeros.total()).isEqualTo(9);
        assertThat(read.empty()).isTrue();
    }
}

package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_core.*;
import static dev.gatun.opencv.global.opencv_img_hash.*;
import static dev.gatun.opencv.global.opencv_imgproc.*;
import static dev.gatun.opencv.global.opencv_optflow.*;
import static dev.gatun.opencv.global.opencv_ximgproc.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import dev.gatun.opencv.opencv_face.*;
import dev.gatun.opencv.opencv_tracking.*;
import dev.gatun.opencv.opencv_xfeatures2d.*;
import dev.gatun.testing.NativeProgram;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

@NativeProgram.Needed
class ContribTest {
    private static Map<String, String> inCpp;

    @BeforeAll
    static void runCpp() {
        inCpp = NativeProgram.ofPreset(
                        "reference.cpp",
                        Stream.of(
                                        "core",
                                        "imgproc",
                                        "video",
                                        "face",
                                        "img_hash",
                                        "optflow",
                                        "tracking",
                                        "xfeatures2d",
                                        "ximgproc")
                                .map(module -> "-l:libopencv_" + module + ".so.413")
                                .toArray(String[]::new))
                .run();
    }

    private static Mat square(int step) {
        Mat image = new Mat(120, 200, CV_8UC3, new Scalar(30, 30, 30));
        rectangle(image, new Rect(20 + 4 * step, 40 + step, 30, 30), new Scalar(0, 200, 250), FILLED);
        circle(image, new Point(30 + 4 * step, 50 + step), 5, new Scalar(250, 0, 0), FILLED);
        return image;
    }

    private static Mat faceOf(int person, int shift) {
        Mat image = new Mat(96, 96, CV_8U, new Scalar(40));
        ellipse(
                image,
                new Point(48 + shift, 48),
                new Size(24 + 6 * person, 42 - 4 * person),
                0,
                0,
                360,
                new Scalar(200),
                FILLED);
        for (int side : new int[] {-1, 1}) {
            circle(image, new Point(48 + shift + side * (9 + 4 * person), 38), 3 + person, new Scalar(0), FILLED);
        }
        return image;
    }

    @Test
    void aMovingSquareIsTracked() {
        TrackerCSRT tracker = TrackerCSRT.create();
        Rect box = new Rect(18, 38, 34, 34);
        tracker.init(square(0), box);
        for (int step = 1; step <= 10; step++) {
            assertThat(tracker.update(square(step), box)).isTrue();
        }

        assertThat(box.x()).isCloseTo(58, within(3));
        assertThat(inCpp).containsEntry("box", box.x() + " " + box.y());
    }

    @Test
    void aFaceIsRecognised() {
        MatVector faces = new MatVector();
        for (int i = 0; i < 6; i++) {
            faces.push_back(faceOf(i / 2, i % 2 * 2));
        }
        LBPHFaceRecognizer recognizer = LBPHFaceRecognizer.create();
        recognizer.train(faces, new Mat(new int[] {0, 0, 1, 1, 2, 2}));
        int[] label = {-1};
        double[] distance = {0};
        recognizer.predict(faceOf(1, 1), label, distance);

        assertThat(inCpp).containsEntry("face", String.format(Locale.ROOT, "%d %.4f", label[0], distance[0]));
        assertThat(label).containsExactly(1);
    }

    @Test
    void theOtherModulesAgreeWithCpp() {
        Mat hash = new Mat();
        Mat thin = new Mat();
        Mat flow = new Mat();
        KeyPointVector stars = new KeyPointVector();
        pHash(square(0), hash);
        thinning(greaterThan(faceOf(0, 0), 100), thin);
        createOptFlow_DeepFlow().calc(faceOf(0, 0), faceOf(0, 1), flow);
        StarDetector.create(16, 10).detect(square(8), stars);

        assertThat(inCpp)
                .containsEntry(
                        "others",
                        String.format(
                                Locale.ROOT,
                                "%.0f %d %.2f %d",
                                sum(hash).get(0),
                                countNonZero(thin),
                                mean(flow).get(0),
                                stars.size()));
    }
}

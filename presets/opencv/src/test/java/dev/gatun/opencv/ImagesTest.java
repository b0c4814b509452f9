package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_core.*;
import static dev.gatun.opencv.global.opencv_imgcodecs.*;
import static dev.gatun.opencv.global.opencv_imgproc.*;
import static dev.gatun.opencv.global.opencv_videoio.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import dev.gatun.opencv.opencv_objdetect.*;
import dev.gatun.opencv.opencv_videoio.*;
import dev.gatun.runtime.NativeException;
import dev.gatun.testing.NativeProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImagesTest {
    @TempDir
    Path temp;

    @Test
    @NativeProgram.Needed
    void aPipelineGivesWhatCppGives() {
        Mat grey = new Mat();
        Mat edges = new Mat();
        cvtColor(Reference.scene(), grey, COLOR_BGR2GRAY);
        GaussianBlur(grey, grey, new Size(5, 5), 1.2);
        createCLAHE().apply(grey, grey);
        Canny(grey, edges, 50, 150);

        PointVectorVector contours = new PointVectorVector();
        Vec4iVector hierarchy = new Vec4iVector();
        findContours(edges, contours, hierarchy, RETR_EXTERNAL, CHAIN_APPROX_SIMPLE);
        StringJoiner boxes = new StringJoiner(" ");
        for (int i = 0; i < contours.size(); i++) {
            Rect box = boundingRect(contours.get(i));
            boxes.add(box.x() + "," + box.y() + "," + box.width() + "," + box.height() + ">"
                    + hierarchy.get(i).get(0));
        }

        Mat region = Reference.scene().apply(new Rect(40, 30, 200, 150));
        System.gc();
        Mat small = new Mat();
        resize(region, small, new Size(64, 48), 0, 0, INTER_AREA);
        UByteVector jpeg = new UByteVector();
        imencode(".jpg", small, jpeg, new int[] {IMWRITE_JPEG_QUALITY, 80});

        assertThat(contours.size()).isGreaterThan(5);
        assertThat(Reference.Cpp.RESULTS)
                .containsEntry("edges", Reference.digest(edges))
                .containsEntry("boxes", boxes.toString())
                .containsEntry("jpeg", Reference.digest(imdecode(jpeg, IMREAD_COLOR)));
    }

    @Test
    void theBytesOfAFileAreDecodedAfterACollection() throws IOException {
        Path file = temp.resolve("scene.png");
        imwrite(file.toString(), Reference.scene());
        Mat bytes = new Mat(Files.readAllBytes(file));
        System.gc();

        assertThat(bytes.type()).isEqualTo(CV_8UC1);
        assertThat(norm(imdecode(bytes, IMREAD_COLOR), Reference.scene())).isZero();
    }

    @Test
    void scalarsAndExpressionsAreArrays() {
        Mat mask = new Mat();
        inRange(Reference.scene(), new Scalar(20, 20, 20), new Scalar(20, 20, 20), mask);
        MatVector channels = new MatVector();
        split(Reference.scene(), channels);

        assertThat(countNonZero(mask))
                .isPositive()
                .isEqualTo(countNonZero(channels.get(2).lessThan(100)));
    }

    @Test
    void aVideoIsWrittenAndRead() {
        String file = temp.resolve("scene.avi").toString();
        int motionJpeg = VideoWriter.fourcc((byte) 'M', (byte) 'J', (byte) 'P', (byte) 'G');
        try (VideoWriter writer = new VideoWriter(file, CAP_OPENCV_MJPEG, motionJpeg, 25, new Size(320, 240))) {
            for (int i = 0; i < 3; i++) {
                writer.write(Reference.scene());
            }
        }
        int frames = 0;
        try (VideoCapture capture = new VideoCapture(file, CAP_OPENCV_MJPEG)) {
            for (Mat frame = new Mat(); capture.read(frame); frames++) {
                assertThat(PSNR(frame, Reference.scene())).isGreaterThan(20);
            }
        }
        assertThat(frames).isEqualTo(3);
    }

    @Test
    void aQrCodeIsReadBack() {
        Mat code = new Mat();
        QRCodeEncoder.create().encode("Gatun", code);
        resize(code, code, new Size(), 8, 8, INTER_NEAREST);

        assertThat(new QRCodeDetector().detectAndDecode(code)).isEqualTo("Gatun");
    }

    @Test
    void aFailedAssertionIsAnException() {
        assertThatExceptionOfType(NativeException.class)
                .isThrownBy(() -> cvtColor(new Mat(), new Mat(), COLOR_BGR2GRAY))
                .withMessageContaining("!_src.empty()");
    }
}

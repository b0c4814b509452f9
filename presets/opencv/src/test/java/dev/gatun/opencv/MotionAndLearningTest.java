package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_core.*;
import static dev.gatun.opencv.global.opencv_imgproc.*;
import static dev.gatun.opencv.global.opencv_photo.*;
import static dev.gatun.opencv.global.opencv_video.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import dev.gatun.opencv.opencv_ml.*;
import dev.gatun.opencv.opencv_stitching.*;
import dev.gatun.opencv.opencv_video.*;
import dev.gatun.testing.NativeProgram;
import org.bytedeco.javacpp.indexer.FloatIndexer;
import org.junit.jupiter.api.Test;

@NativeProgram.Needed
class MotionAndLearningTest {
    private static Mat withSquare(int x) {
        Mat grey = new Mat();
        cvtColor(Reference.scene(), grey, CV_BGR2GRAY);
        rectangle(grey, new Rect(x, 100, 30, 30), new Scalar(255), CV_FILLED);
        return grey;
    }

    @Test
    void theOldConstantsHaveTheValuesOfTheNew() {
        assertThat(new int[] {CV_AA, CV_BGR2GRAY, CV_THRESH_OTSU, CV_MINMAX, CV_TERMCRIT_EPS})
                .containsExactly(LINE_AA, COLOR_BGR2GRAY, THRESH_OTSU, NORM_MINMAX, TermCriteria.EPS);
    }

    @Test
    void whatMovesIsFoundAndPaintedOverAsInCpp() {
        BackgroundSubtractorMOG2 subtractor = createBackgroundSubtractorMOG2();
        Mat moving = new Mat();
        Mat mended = new Mat();
        for (int step = 0; step < 8; step++) {
            subtractor.apply(withSquare(20 + 35 * step), moving);
        }
        inpaint(withSquare(265), moving, mended, 3, INPAINT_TELEA);

        assertThat(countNonZero(moving.apply(new Rect(265, 100, 30, 30)))).isEqualTo(900);
        assertThat(Reference.Cpp.RESULTS)
                .containsEntry("moving", Reference.digest(moving))
                .containsEntry("mended", Reference.digest(mended));
    }

    @Test
    void opticalFlowFollowsTheSquareAsInCpp() {
        Mat flow = new Mat();
        calcOpticalFlowFarneback(withSquare(100), withSquare(103), flow, 0.5, 3, 15, 3, 5, 1.2, 0);

        assertThat(flow.<FloatIndexer>createIndexer().get(115, 100, 0)).isCloseTo(3, within(1f));
        assertThat(Reference.Cpp.RESULTS).containsEntry("flow", Reference.digest(flow));
    }

    @Test
    void anSvmLearnsAsInCpp() {
        SVM svm = SVM.create();
        svm.setKernel(SVM.LINEAR);
        svm.train(
                new Mat(new float[] {0, 0, 1, 0, 0, 1, 4, 4, 5, 4, 4, 5}).reshape(1, 6),
                dev.gatun.opencv.global.opencv_ml.ROW_SAMPLE,
                new Mat(new int[] {1, 1, 1, 2, 2, 2}));

        assertThat(svm.predict(new Mat(new float[] {5, 5}).reshape(1, 1))).isEqualTo(2);
        assertThat(Reference.Cpp.RESULTS).containsEntry("support", Reference.digest(svm.getSupportVectors()));
    }

    @Test
    void twoHalvesAreStitched() {
        Mat wide = new Mat();
        Mat whole = new Mat();
        resize(Reference.scene(), wide, new Size(), 3, 3);
        MatVector halves = new MatVector(wide.apply(new Rect(0, 0, 700, 720)), wide.apply(new Rect(260, 0, 700, 720)));

        assertThat(Stitcher.create(Stitcher.SCANS).stitch(halves, whole)).isEqualTo(Stitcher.OK);
        assertThat(Reference.Cpp.RESULTS)
                .containsEntry("stitched", "" + (whole.cols() + 5) / 10)
                .containsEntry("stitched", "96");
    }
}

package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_calib3d.*;
import static dev.gatun.opencv.global.opencv_core.*;
import static dev.gatun.opencv.global.opencv_imgproc.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import dev.gatun.opencv.opencv_features2d.*;
import dev.gatun.testing.NativeProgram;
import java.util.StringJoiner;
import org.bytedeco.javacpp.indexer.DoubleIndexer;
import org.junit.jupiter.api.Test;

@NativeProgram.Needed
class MatchingTest {
    @Test
    void featuresRevealARotationAsInCpp() {
        Mat first = Reference.scene();
        Mat second = new Mat();
        warpAffine(first, second, getRotationMatrix2D(new Point2f(160, 120), 10, 1), first.size());
        KeyPointVector[] found = {new KeyPointVector(), new KeyPointVector()};
        Mat[] described = {new Mat(), new Mat()};
        ORB orb = ORB.create(300);
        orb.detectAndCompute(first, noArray(), found[0], described[0]);
        orb.detectAndCompute(second, noArray(), found[1], described[1]);
        DMatchVector matches = new DMatchVector();
        BFMatcher.create(NORM_HAMMING, true).match(described[0], described[1], matches);
        System.gc();

        Point2fVector from = new Point2fVector();
        Point2fVector to = new Point2fVector();
        StringJoiner pairs = new StringJoiner(" ");
        for (DMatch match : matches) {
            pairs.add(match.queryIdx() + ">" + match.trainIdx());
            from.push_back(found[0].get(match.queryIdx()).pt());
            to.push_back(found[1].get(match.trainIdx()).pt());
        }
        Mat homography = findHomography(from, to, RANSAC, 3);

        DoubleIndexer entries = homography.createIndexer();
        assertThat(Math.toDegrees(Math.atan2(entries.get(0, 1), entries.get(0, 0))))
                .isCloseTo(10, within(2.0));
        assertThat(Reference.Cpp.RESULTS)
                .containsEntry("matches", pairs.toString())
                .containsEntry("homography", Reference.digest(homography));
    }
}

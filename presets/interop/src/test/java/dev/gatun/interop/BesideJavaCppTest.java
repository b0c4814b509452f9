package dev.gatun.interop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.opencv.opencv_core.Mat;
import dev.gatun.opencv.opencv_core.Scalar;
import org.bytedeco.opencv.global.opencv_core;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A program may move from JavaCPP a class at a time, with both bindings of OpenCV in one JVM. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class BesideJavaCppTest {
    @Test
    void bothSeeTheSamePixels() {
        try (Mat ours = new Mat(2, 3, opencv_core.CV_8UC1, new Scalar(7))) {
            var theirs = new org.bytedeco.opencv.opencv_core.Mat(
                    ours.rows(), ours.cols(), ours.type(), ours.data(), ours.step(0));
            opencv_core.add(theirs, theirs, theirs);
            assertThat(ours.ptr(1).get(2)).isEqualTo((byte) 14);

            Mat again = new Mat(theirs.rows(), theirs.cols(), theirs.type(), theirs.data(), theirs.step());
            dev.gatun.opencv.global.opencv_core.add(again, again, again);
            assertThat(opencv_core.sumElems(theirs).get(0)).isEqualTo(6 * 28);
        }
    }
}

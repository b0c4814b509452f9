package dev.gatun.opencv.helper;

import dev.gatun.opencv.global.opencv_core;
import dev.gatun.opencv.opencv_core.Mat;
import dev.gatun.opencv.opencv_core.Scalar;
import java.awt.image.BufferedImage;

/** The functions of {@code opencv_core} that are written in Java. */
public class CoreFunctions {
    protected CoreFunctions() {}

    public static Scalar RGB(double red, double green, double blue) {
        return new Scalar(blue, green, red, 0);
    }

    /** JavaCPP's name for {@code sum}. */
    public static Scalar sumElems(Mat image) {
        return opencv_core.sum(image);
    }

    /** Copies an image: to one channel if it is 8-bit grey, to BGRA if it has alpha, and otherwise to BGR. */
    public static Mat toMat(BufferedImage image) {
        return Images.toMat(image);
    }
}

package dev.gatun.opencv.helper;

import dev.gatun.opencv.opencv_core.Scalar;

/** The constants of {@link Scalar}, in OpenCV's order of blue, green and red. All threads share them: do not change one. */
// With a default method Java would initialise this before Scalar, which its fields need.
public interface Colors {
    Scalar ZERO = lasting(0, 0, 0, 0);
    Scalar ONE = lasting(1, 1, 1, 1);
    Scalar ONEHALF = lasting(0.5, 0.5, 0.5, 0.5);
    Scalar ALPHA1 = lasting(0, 0, 0, 1);
    Scalar ALPHA255 = lasting(0, 0, 0, 255);
    Scalar WHITE = lasting(255, 255, 255, 0);
    Scalar GRAY = lasting(128, 128, 128, 0);
    Scalar BLACK = lasting(0, 0, 0, 0);
    Scalar RED = lasting(0, 0, 255, 0);
    Scalar GREEN = lasting(0, 255, 0, 0);
    Scalar BLUE = lasting(255, 0, 0, 0);
    Scalar CYAN = lasting(255, 255, 0, 0);
    Scalar MAGENTA = lasting(255, 0, 255, 0);
    Scalar YELLOW = lasting(0, 255, 255, 0);

    /** The first use may be inside a PointerScope. */
    private static Scalar lasting(double blue, double green, double red, double alpha) {
        return new Scalar(blue, green, red, alpha).retainReference();
    }
}

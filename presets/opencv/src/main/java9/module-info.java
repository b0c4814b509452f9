/** Java bindings of OpenCV. */
open module dev.gatun.opencv {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;
    requires static transitive java.desktop;

    exports dev.gatun.opencv.global;
    exports dev.gatun.opencv.helper;
    exports dev.gatun.opencv.opencv_calib3d;
    exports dev.gatun.opencv.opencv_core;
    exports dev.gatun.opencv.opencv_dnn;
    exports dev.gatun.opencv.opencv_features2d;
    exports dev.gatun.opencv.opencv_flann;
    exports dev.gatun.opencv.opencv_imgcodecs;
    exports dev.gatun.opencv.opencv_imgproc;
    exports dev.gatun.opencv.opencv_ml;
    exports dev.gatun.opencv.opencv_objdetect;
    exports dev.gatun.opencv.opencv_photo;
    exports dev.gatun.opencv.opencv_stitching;
    exports dev.gatun.opencv.opencv_video;
    exports dev.gatun.opencv.opencv_videoio;
    exports dev.gatun.opencv.presets;
}

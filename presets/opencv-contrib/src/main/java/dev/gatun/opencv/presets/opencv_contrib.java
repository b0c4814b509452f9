package dev.gatun.opencv.presets;

import dev.gatun.runtime.annotation.Borrows;
import dev.gatun.runtime.annotation.Internal;
import dev.gatun.runtime.annotation.Part;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** What Gatun needs to be told about OpenCV's extra modules. Programs use the classes of {@code dev.gatun.opencv.global}. */
@Properties(
        inherit = opencv.class,
        target = opencv.TYPES + "face",
        global = opencv.GLOBAL + "face",
        value =
                @Platform(
                        library = "opencv-contrib",
                        include = {
                            "<opencv2/face.hpp>",
                            "<opencv2/tracking.hpp>",
                            "<opencv2/optflow.hpp>",
                            "<opencv2/ximgproc.hpp>",
                            "<opencv2/xfeatures2d.hpp>",
                            "<opencv2/img_hash.hpp>"
                        },
                        exclude = "opencv2/video/tracking.hpp",
                        link = {
                            "opencv_face",
                            "opencv_tracking",
                            "opencv_optflow",
                            "opencv_ximgproc",
                            "opencv_xfeatures2d",
                            "opencv_img_hash"
                        }))
@Part(headers = "opencv2/tracking", target = opencv.TYPES + "tracking", global = opencv.GLOBAL + "tracking")
@Part(headers = "opencv2/optflow", target = opencv.TYPES + "optflow", global = opencv.GLOBAL + "optflow")
@Part(headers = "opencv2/ximgproc", target = opencv.TYPES + "ximgproc", global = opencv.GLOBAL + "ximgproc")
@Part(headers = "opencv2/xfeatures2d", target = opencv.TYPES + "xfeatures2d", global = opencv.GLOBAL + "xfeatures2d")
@Part(headers = "opencv2/img_hash", target = opencv.TYPES + "img_hash", global = opencv.GLOBAL + "img_hash")
@Borrows(opencv.class)
@Internal("detail")
public class opencv_contrib implements InfoMapper {
    @Override
    public void map(InfoMap infoMap) {
        // A typed view of a Mat, for which Java has indexers.
        infoMap.put(new Info("cv::Mat_").skip());
    }
}

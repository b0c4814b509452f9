package dev.gatun.opencv.presets;

import dev.gatun.openblas.presets.openblas;
import dev.gatun.runtime.annotation.Borrows;
import dev.gatun.runtime.annotation.ConstantsOf;
import dev.gatun.runtime.annotation.DoesNotKeep;
import dev.gatun.runtime.annotation.Instantiate;
import dev.gatun.runtime.annotation.Internal;
import dev.gatun.runtime.annotation.Mixin;
import dev.gatun.runtime.annotation.Omits;
import dev.gatun.runtime.annotation.Part;
import dev.gatun.runtime.annotation.SmartPointer;
import java.util.List;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** What Gatun needs to be told about OpenCV. Programs use the classes of {@code dev.gatun.opencv.global}. */
@Properties(
        target = opencv.TYPES + "core",
        global = opencv.GLOBAL + "core",
        value =
                @Platform(
                        library = "opencv",
                        include = {
                            "<opencv2/core.hpp>",
                            "<opencv2/imgproc.hpp>",
                            "<opencv2/imgcodecs.hpp>",
                            "<opencv2/videoio.hpp>",
                            "<opencv2/features2d.hpp>",
                            "<opencv2/calib3d.hpp>",
                            "<opencv2/objdetect.hpp>",
                            "<opencv2/dnn.hpp>",
                            "<opencv2/video.hpp>",
                            "<opencv2/photo.hpp>",
                            "<opencv2/ml.hpp>",
                            "<opencv2/stitching.hpp>",
                            "<opencv2/videoio/registry.hpp>",
                            "<opencv2/imgproc/imgproc_c.h>",
                            "<opencv2/calib3d/calib3d_c.h>",
                            "<opencv2/imgcodecs/legacy/constants_c.h>",
                            "<opencv2/photo/legacy/constants_c.h>",
                            "<opencv2/video/legacy/constants_c.h>",
                            "<opencv2/videoio/legacy/constants_c.h>",
                            "gatun_opencv/printing.hpp"
                        },
                        includepath = "src/main/cpp",
                        link = {
                            "opencv_core",
                            "opencv_imgproc",
                            "opencv_imgcodecs",
                            "opencv_videoio",
                            "opencv_flann",
                            "opencv_features2d",
                            "opencv_calib3d",
                            "opencv_objdetect",
                            "opencv_dnn",
                            "opencv_video",
                            "opencv_photo",
                            "opencv_ml",
                            "opencv_stitching"
                        }))
@Part(headers = "opencv2/imgproc", target = opencv.TYPES + "imgproc", global = opencv.GLOBAL + "imgproc")
@Part(headers = "opencv2/imgcodecs", target = opencv.TYPES + "imgcodecs", global = opencv.GLOBAL + "imgcodecs")
@Part(headers = "opencv2/videoio", target = opencv.TYPES + "videoio", global = opencv.GLOBAL + "videoio")
@Part(headers = "opencv2/flann", target = opencv.TYPES + "flann", global = opencv.GLOBAL + "flann")
@Part(headers = "opencv2/features2d", target = opencv.TYPES + "features2d", global = opencv.GLOBAL + "features2d")
@Part(headers = "opencv2/calib3d", target = opencv.TYPES + "calib3d", global = opencv.GLOBAL + "calib3d")
@Part(headers = "opencv2/objdetect", target = opencv.TYPES + "objdetect", global = opencv.GLOBAL + "objdetect")
@Part(headers = "opencv2/dnn", target = opencv.TYPES + "dnn", global = opencv.GLOBAL + "dnn")
@Part(headers = "opencv2/video", target = opencv.TYPES + "video", global = opencv.GLOBAL + "video")
@Part(headers = "opencv2/photo", target = opencv.TYPES + "photo", global = opencv.GLOBAL + "photo")
@Part(headers = "opencv2/ml", target = opencv.TYPES + "ml", global = opencv.GLOBAL + "ml")
@Part(headers = "opencv2/stitching", target = opencv.TYPES + "stitching", global = opencv.GLOBAL + "stitching")
// The old interface for C lives on in its constants, such as CV_BGR2GRAY.
@ConstantsOf({"core_c.h", "types_c.h", "imgproc_c.h", "calib3d_c.h", "constants_c.h"})
@Borrows(openblas.class)
@Mixin(into = "Mat", value = "dev.gatun.opencv.helper.MatMethods")
@Mixin(into = "Scalar", value = "dev.gatun.opencv.helper.Colors")
@Mixin(into = "opencv_core", value = "dev.gatun.opencv.helper.CoreFunctions")
@SmartPointer("cv::Ptr")
@Internal({"detail", "internal", "traits", "cvflann", "ipp"})
// A Mat may point to memory of Java's, so Gatun has it keep what it came from. These only read or copy, and a loop
// would keep every frame.
@DoesNotKeep(
        functions = {
            "cv::Mat::clone",
            "cv::Mat::push_back",
            "cv::Mat::operator=(const cv::MatExpr&)",
            "cv::MatExpr::operator cv::Mat",
            "cv::operator+=",
            "cv::operator-=",
            "cv::operator*=",
            "cv::operator/=",
            "cv::operator&=",
            "cv::operator|=",
            "cv::operator^=",
            "cv::imdecode"
        })
// JavaCPP has constructors for the same arguments, which give another shape or type than C++ does.
@Omits({
    "Mat.new(Vec4d)",
    "Mat.new(Vec4d, boolean)",
    "Mat.new(Matx41d*",
    "Mat.new(To$Point*",
    "Mat.new(Point)",
    "Mat.new(Point, boolean)",
    "Mat.new(Point2f)",
    "Mat.new(Point2f, boolean)",
    "Mat.new(Point2d)",
    "Mat.new(Point2d, boolean)",
    "Mat.new(Point3i*",
    "Mat.new(Point3f)",
    "Mat.new(Point3f, boolean)",
    "Mat.new(Point3d)",
    "Mat.new(Point3d, boolean)",
    "Mat.new(short[])",
    "Mat.new(byte[], boolean)",
    "Mat.new(int, int, int, double)"
})
// No signature names these, since functions take them as an OutputArray.
@Instantiate({
    "std::vector<cv::Vec2f>",
    "std::vector<cv::Vec3f>",
    "std::vector<cv::Vec4i>",
    "std::vector<cv::Vec3d>",
    "std::vector<cv::Point3d>",
    "std::vector<std::vector<double>>",
    "std::vector<std::vector<cv::Vec3d>>",
    "std::vector<std::vector<cv::Point2d>>",
    "std::vector<std::vector<cv::Point3d>>",
    "std::vector<cv::Size>",
    "std::vector<cv::Scalar>"
})
public class opencv implements InfoMapper {
    static final String TYPES = "dev.gatun.opencv.opencv_";
    static final String GLOBAL = "dev.gatun.opencv.global.opencv_";

    /** Each has several aliases, of which this is the one that programs write. */
    private static final List<String> ALIASES = List.of("Point", "Rect", "Size", "Scalar");

    private static final List<String> OPERATORS =
            List.of("+ - * / += -= *= /= & | ^ &= |= ^= < <= > >= == != << >>".split(" ", -1));

    private static final List<String> MATX_ALGEBRA =
            List.of("Matx<> col diag div get_minor inv mul reshape row solve t".split(" ", -1));

    @Override
    public void map(InfoMap infoMap) {
        ALIASES.forEach(alias -> infoMap.put(new Info("cv::" + alias).pointerTypes(alias)));
        // These fields are called like functions in C++. MatMethods has the methods of those names.
        infoMap.put(new Info("cv::Mat::size").javaNames("sizes")).put(new Info("cv::Mat::step").javaNames("steps"));
        // Programs for JavaCPP call deallocate() to free a Mat. That of C++ frees the pixels, whoever shares them.
        infoMap.put(new Info("cv::Mat::deallocate", "cv::UMat::deallocate").javaNames("deallocateData"));
        // It prints every pixel. printing.hpp has the toString.
        infoMap.put(new Info(
                        "cv::operator<<(std::basic_ostream<char>&, const cv::Mat&)",
                        "cv::operator<<(std::basic_ostream<char>&, const cv::UMat&)")
                .skip());
        // The binaries have neither CUDA nor OpenGL.
        infoMap.put(new Info("cv::cuda", "cv::cudev", "cv::ogl", "std::vector<cv::cuda::GpuMat>").skip());
        // Typed views of a Mat, for which Java has indexers, and tools of templates.
        infoMap.put(new Info(
                        "cv::Mat_",
                        "cv::SparseMat_",
                        "cv::MatIterator_",
                        "cv::MatConstIterator_",
                        "cv::SparseMatIterator_",
                        "cv::SparseMatConstIterator_",
                        "cv::MatCommaInitializer_",
                        "cv::MatxCommaInitializer",
                        "cv::VecCommaInitializer",
                        "cv::Accumulator",
                        "cv::Affine3",
                        "cv::DataDepth",
                        "cv::DataType",
                        "cv::DefaultDeleter",
                        "cv::ParamType",
                        "cv::Vec::conj")
                .skip());
        // It would give every function an overload that takes a number for each image.
        infoMap.put(new Info("cv::_InputArray::_InputArray(const double&)").skip());
        // A byte[] is to make a CV_8U, which is what imdecode takes.
        infoMap.put(new Info("cv::Mat::Mat(const std::vector<char>&, bool)").skip());
        // The algebra of small matrices is thousands of instances. That of Mat is no template, and stays.
        OPERATORS.forEach(operator -> infoMap.put(new Info("cv::operator" + operator + "<>").skip()));
        infoMap.put(new Info("cv::SVD::compute<>", "cv::SVD::backSubst<>").skip());
        MATX_ALGEBRA.forEach(member -> infoMap.put(new Info("cv::Matx::" + member).skip()));
    }
}

package dev.gatun.rewrite.source;

import static java.util.stream.Collectors.joining;

import dev.gatun.rewrite.api.Overload;
import java.util.Comparator;
import java.util.List;
import org.openrewrite.java.tree.JavaType;

/** What to write in place of something that Gatun lacks. */
final class Advice {
    private static final String C_API =
            "OpenCV's old C API is not bound. Use Mat and the C++ functions, such as imread for cvLoadImage.";

    private Advice() {}

    static String forType(JavaType.FullyQualified old) {
        String name = old.getClassName();
        if (old.getPackageName().startsWith("org.opencv.")) {
            return "OpenCV's own Java API, org.opencv, is not in Gatun. Use the classes of dev.gatun.opencv.";
        }
        if (name.matches("(Abstract)?(Ipl|Cv)[A-Z].*")) {
            return C_API;
        }
        String instead;
        if (name.endsWith("ToIplImage")) {
            instead = "Use OpenCVFrameConverter.ToMat, and a Mat for the IplImage.";
        } else if (name.equals("CanvasFrame")) {
            instead = "Use imshow of opencv-highgui, or show a Java2DFrameConverter's image in Swing.";
        } else if (name.endsWith("FrameGrabber")) {
            instead = "Use VideoCapture for a camera, and FFmpegFrameGrabber for a file or a stream.";
        } else if (name.equals("JavaFXFrameConverter")) {
            instead = "Pass a Java2DFrameConverter's image to SwingFXUtils.toFXImage.";
        } else if (name.matches("Chunk.*|.*(Stream|Stateful).*Data.*")) {
            instead = "Extend JavaDataset, and pass it to make_data_loader.";
        } else if (name.endsWith("Iterator")) {
            instead = "Loop over the container or the loader with for (var element : container).";
        } else if (OldTypes.isCallback(old)) {
            instead = "Pass a lambda, or implement the interface that the function takes.";
        } else {
            instead = "Bind its header with a preset of your own, or keep JavaCPP's artifact for this part.";
        }
        return "Gatun has no " + name + ". " + instead;
    }

    static String forMember(JavaType.FullyQualified owner, String name) {
        if (name.matches("cv[A-Z].*")) {
            return C_API;
        }
        if (owner.getPackageName().startsWith("org.opencv.")) {
            return forType(owner);
        }
        if (OldTypes.isGlobal(owner)) {
            return "Gatun's preset has no " + name + ". Bind its header with a preset of your own, or do without it.";
        }
        return "Gatun's " + owner.getClassName() + " has no " + name + ". See its Javadoc for what it has instead.";
    }

    static String forArguments(String name, List<Overload> overloads, int count) {
        return overloads.stream()
                .sorted(Comparator.comparing(Overload::yields)
                        .thenComparingInt(
                                overload -> Math.abs(overload.parameters().size() - count)))
                .map(overload -> overload.signature().replace("To$", ""))
                .distinct()
                .limit(3)
                .collect(joining(" or ", name + " does not take these arguments in Gatun. Pass ", "."));
    }
}

package dev.gatun.opencv.presets;

import dev.gatun.runtime.annotation.Borrows;
import dev.gatun.runtime.annotation.ConstantsOf;
import dev.gatun.runtime.annotation.SystemLibrary;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** What Gatun needs to be told about OpenCV's windows. Programs use {@code dev.gatun.opencv.global.opencv_highgui}. */
@Properties(
        inherit = opencv.class,
        target = opencv.TYPES + "highgui",
        global = opencv.GLOBAL + "highgui",
        value =
                @Platform(
                        library = "opencv-highgui",
                        include = {"<opencv2/highgui.hpp>", "<opencv2/highgui/highgui_c.h>"},
                        link = "opencv_highgui"))
@ConstantsOf({"highgui_c.h", "core_c.h", "types_c.h"})
@Borrows(opencv.class)
@SystemLibrary({
    "libgtk-x11-2.0.so.0",
    "libgdk-x11-2.0.so.0",
    "libcairo.so.2",
    "libgdk_pixbuf-2.0.so.0",
    "libgobject-2.0.so.0",
    "libglib-2.0.so.0"
})
public class opencv_highgui {}

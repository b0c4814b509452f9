package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_core.*;
import static dev.gatun.opencv.global.opencv_highgui.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import dev.gatun.testing.NativeProgram;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Robot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@NativeProgram.Needed
@EnabledIf(value = "isWanted", disabledReason = "it needs a display, such as xvfb-run gives")
class WindowTest {
    /** With that variable, a missing display is a failure. */
    static boolean isWanted() {
        return System.getenv("DISPLAY") != null || Boolean.parseBoolean(System.getenv("GATUN_TEST_ALL"));
    }

    @Test
    void anImageIsOnTheScreenAsInCpp() throws AWTException {
        String inCpp = NativeProgram.ofPreset(
                        "reference.cpp", "-l:libopencv_core.so.413", "-l:libopencv_highgui.so.413")
                .run()
                .get("size");

        namedWindow("java", CV_WINDOW_AUTOSIZE);
        moveWindow("java", 0, 0);
        imshow("java", new Mat(150, 400, CV_8UC3, new Scalar(10, 200, 30)));
        waitKey(500);
        Rect shown = getWindowImageRect("java");
        Color onScreen = new Robot().getPixelColor(200, 100);
        destroyWindow("java");

        assertThat(shown.width() + "x" + shown.height()).isEqualTo(inCpp).isEqualTo("400x150");
        assertThat(onScreen).isEqualTo(new Color(30, 200, 10));
    }

    @Test
    void aSliderCallsBack() {
        List<Integer> positions = new ArrayList<>();
        namedWindow("slider");
        createTrackbar(
                "level",
                "slider",
                (org.bytedeco.javacpp.IntPointer) null,
                10,
                (position, data) -> positions.add(position));
        setTrackbarPos("level", "slider", 7);
        waitKey(50);
        destroyWindow("slider");

        assertThat(positions).containsExactly(7);
    }
}

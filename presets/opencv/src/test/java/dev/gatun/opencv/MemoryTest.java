package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_core.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A video loop that closes nothing. The frames come to 62 GB. */
@EnabledIfSystemProperty(named = "preset.classifier", matches = "linux-x86_64")
class MemoryTest {
    static Stream<Named<UnaryOperator<Mat>>> steps() {
        return Stream.of(
                Named.of("a function with an output", frame -> {
                    Mat next = new Mat();
                    flip(frame, next, 0);
                    return next;
                }),
                Named.of("an assignment", frame -> frame.put(frame.clone().multiply(1))),
                Named.of("an expression", frame -> frame.add(Scalar.ZERO).asMat()));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void tenThousandHdFramesStayUnderTwoGigabytes(UnaryOperator<Mat> step) throws IOException {
        Mat frame = new Mat(1080, 1920, CV_8UC3, Scalar.ONE);
        for (int i = 0; i < 10_000; i++) {
            frame = step.apply(frame);
            if (i % 100 == 99) {
                assertThat(peakBytes()).as("after %d frames", i + 1).isLessThan(2_000_000_000L);
            }
        }
        assertThat(mean(frame).get(2)).isEqualTo(1);
    }

    private static long peakBytes() throws IOException {
        return 1024
                * Long.parseLong(
                        Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1"));
    }
}

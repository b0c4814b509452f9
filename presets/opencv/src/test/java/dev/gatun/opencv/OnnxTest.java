package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_dnn.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import dev.gatun.opencv.opencv_dnn.Net;
import dev.gatun.testing.NativeProgram;
import dev.gatun.testing.SmallNetwork;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NativeProgram.Needed
class OnnxTest {
    @Test
    void aSmallNetworkGivesWhatCppGives(@TempDir Path temp) throws IOException {
        String file = SmallNetwork.write(temp.resolve("small.onnx"));

        Net net = readNetFromONNX(file);
        net.setInput(blobFromImage(Reference.scene(), 1 / 255.0, new Size(8, 8)));
        System.gc();
        Mat scores = net.forward();

        FloatBuffer each = scores.createBuffer();
        assertThat(each.remaining()).isEqualTo(4);
        assertThat(each.get(0) + each.get(1) + each.get(2) + each.get(3)).isCloseTo(1, within(1e-5f));
        assertThat(Reference.Cpp.PROGRAM.run(file)).containsEntry("scores", Reference.digest(scores));
    }
}

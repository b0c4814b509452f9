package dev.gatun.onnxruntime;

import static dev.gatun.onnxruntime.global.onnxruntime.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.testing.NativeProgram;
import dev.gatun.testing.SmallNetwork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.LongPointer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InferenceTest {

    private static final long[] SHAPE = {1, 3, 8, 8};
    private static final int PIXELS = 3 * 8 * 8;

    private String file;

    @BeforeEach
    void writeTheModel(@TempDir Path temp) throws IOException {
        file = SmallNetwork.write(temp.resolve("gat\u00fan.onnx"));
    }

    /** The same numbers as in reference.cpp. */
    private static float[] image() {
        float[] pixels = new float[PIXELS];
        for (int i = 0; i < PIXELS; i++) {
            pixels[i] = (i % 17) / 16f;
        }
        return pixels;
    }

    private float[] scores() {
        float[] scores = new float[4];
        try (Env env = new Env();
                Session session = new Session(env, file, new SessionOptions());
                MemoryInfo memory = MemoryInfo.CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
                Value input = Value.CreateTensor(
                        memory.asOrtMemoryInfo(),
                        new FloatPointer(image()),
                        PIXELS,
                        new LongPointer(SHAPE),
                        SHAPE.length)) {
            assertThat(session.GetInputNames().get(0)).isEqualTo("image");
            System.gc();
            ValueVector outputs =
                    session.Run(new RunOptions(), new String[] {"image"}, input, 1, new String[] {"scores"}, 1);
            assertThat(outputs.get(0).GetTensorTypeAndShapeInfo().GetShape().get())
                    .containsExactly(1, 4);
            outputs.get(0).GetTensorMutableDataFloat().get(scores);
        }
        return scores;
    }

    @Test
    void theScoresAddUpToOne() {
        float[] scores = scores();

        assertThat(scores[0] + scores[1] + scores[2] + scores[3]).isCloseTo(1, within(1e-5f));
    }

    @Test
    void theApiForCGivesTheSame() {
        OrtApi api = OrtGetApiBase().GetApi(ORT_API_VERSION);
        OrtEnv env = new OrtEnv();
        OrtSession session = new OrtSession();
        OrtMemoryInfo memory = new OrtMemoryInfo();
        OrtValue input = new OrtValue();
        OrtValue output = new OrtValue();
        FloatPointer result = new FloatPointer();
        float[] scores = new float[4];
        try (FloatPointer pixels = new FloatPointer(image())) {
            assertThat(api.CreateEnv(ORT_LOGGING_LEVEL_WARNING, "test", env)).isNull();
            assertThat(api.CreateSession(env, file, null, session)).isNull();
            assertThat(api.CreateCpuMemoryInfo(OrtArenaAllocator, OrtMemTypeDefault, memory))
                    .isNull();
            assertThat(api.CreateTensorWithDataAsOrtValue(
                            memory,
                            pixels,
                            PIXELS * Float.BYTES,
                            SHAPE,
                            SHAPE.length,
                            ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT,
                            input))
                    .isNull();
            assertThat(api.Run(
                            session,
                            null,
                            new String[] {"image"},
                            new OrtValue[] {input},
                            1,
                            new String[] {"scores"},
                            1,
                            output))
                    .isNull();
            assertThat(api.GetTensorMutableData(output, result)).isNull();
            result.get(scores);
            api.ReleaseValue(output);
            api.ReleaseValue(input);
            api.ReleaseMemoryInfo(memory);
            api.ReleaseSession(session);
            api.ReleaseEnv(env);
        }
        assertThat(scores).containsExactly(scores());
    }

    @Test
    void aMissingModelIsAnExceptionThatNamesIt() {
        assertThatThrownBy(() -> new Session(new Env(), "absent.onnx", new SessionOptions()))
                .hasMessageContaining("absent.onnx");
    }

    @Test
    @NativeProgram.Needed
    void cppGivesTheSameBits() {
        float[] scores = scores();
        String bits = IntStream.range(0, scores.length)
                .mapToObj(i -> Integer.toHexString(Float.floatToRawIntBits(scores[i])))
                .collect(Collectors.joining(" "));

        assertThat(NativeProgram.ofPreset("reference.cpp", "-l:libonnxruntime.so.1")
                        .run(file))
                .containsEntry("scores", bits);
    }
}

package dev.gatun.benchmarks.libraries;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Map;

/** The job of {@link GatunInference}, with ONNX Runtime's own API for Java. */
public final class MicrosoftInference {
    private static final int COUNT = 3 * 8 * 8;
    private static int steps;

    private MicrosoftInference() {}

    public static void main(String[] arguments) throws OrtException {
        FloatBuffer pixels = ByteBuffer.allocateDirect(COUNT * Float.BYTES)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
        for (int i = 0; i < COUNT; i++) {
            pixels.put(i, (i % 17) / 16f);
        }
        long[] shape = {1, 3, 8, 8};

        OrtEnvironment env = OrtEnvironment.getEnvironment();
        OrtSession.SessionOptions options = new OrtSession.SessionOptions();
        options.setIntraOpNumThreads(1);
        OrtSession session = env.createSession(arguments[1], options);
        Job.run(arguments, () -> {
            pixels.put(0, (steps++ % 50) / 8f);
            try (OnnxTensor input = OnnxTensor.createTensor(env, pixels, shape);
                    OrtSession.Result outputs = session.run(Map.of("image", input))) {
                return (long) (((OnnxTensor) outputs.get(0)).getFloatBuffer().get(0) * 1000);
            } catch (OrtException e) {
                throw new IllegalStateException(e);
            }
        });
    }
}

package dev.gatun.benchmarks.libraries;

import static dev.gatun.onnxruntime.global.onnxruntime.OrtArenaAllocator;
import static dev.gatun.onnxruntime.global.onnxruntime.OrtMemTypeDefault;

import dev.gatun.onnxruntime.Env;
import dev.gatun.onnxruntime.MemoryInfo;
import dev.gatun.onnxruntime.OrtMemoryInfo;
import dev.gatun.onnxruntime.RunOptions;
import dev.gatun.onnxruntime.Session;
import dev.gatun.onnxruntime.SessionOptions;
import dev.gatun.onnxruntime.Value;
import dev.gatun.onnxruntime.ValueVector;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.LongPointer;

/** Makes a tensor of an image of 8x8 at each step, runs five layers on it, and reads a score. */
public final class GatunInference {
    private static final int COUNT = 3 * 8 * 8;
    private static int steps;

    private GatunInference() {}

    public static void main(String[] arguments) {
        FloatPointer pixels = new FloatPointer(COUNT);
        for (int i = 0; i < COUNT; i++) {
            pixels.put(i, (i % 17) / 16f);
        }
        LongPointer shape = new LongPointer(1, 3, 8, 8);
        String[] in = {"image"};
        String[] out = {"scores"};

        SessionOptions options = new SessionOptions();
        options.SetIntraOpNumThreads(1);
        Session session = new Session(new Env(), arguments[1], options);
        OrtMemoryInfo memory =
                MemoryInfo.CreateCpu(OrtArenaAllocator, OrtMemTypeDefault).asOrtMemoryInfo();
        RunOptions run = new RunOptions();
        Job.run(arguments, () -> {
            pixels.put(0, (steps++ % 50) / 8f);
            try (Value input = Value.CreateTensor(memory, pixels, COUNT, shape, 4);
                    ValueVector outputs = session.Run(run, in, input, 1, out, 1)) {
                return (long) (outputs.get(0).GetTensorMutableDataFloat().get(0) * 1000);
            }
        });
    }
}

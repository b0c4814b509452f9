package dev.gatun.pytorch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The results of {@code reference.cpp}, which is compiled against the same libraries and run once. */
final class Reference {
    static final Path SCRIPT = Path.of("target", "affine.pt");

    private static final Map<String, float[]> RESULTS = run();

    /** Marks tests that compare with it. */
    @Retention(RetentionPolicy.RUNTIME)
    @EnabledIfSystemProperty(
            named = "pytorch.classifier",
            matches = "linux-x86_64",
            disabledReason = "the C++ program is built for linux-x86_64 only")
    @interface Needed {}

    private Reference() {}

    /** Asserts that a tensor has the very numbers that C++ got. */
    static void assertSameAsInCpp(String name, Tensor tensor) {
        assertThat(floats(tensor)).as(name).containsExactly(result(name));
    }

    static float[] result(String name) {
        return Objects.requireNonNull(RESULTS.get(name), name);
    }

    static float[] floats(Tensor tensor) {
        float[] values = new float[(int) tensor.numel()];
        try (Tensor dense = tensor.contiguous()) {
            dense.data_ptr_float().get(values);
        }
        return values;
    }

    private static Map<String, float[]> run() {
        String include = System.getProperty("pytorch.include");
        String lib = System.getProperty("pytorch.lib");
        String program = Path.of("target", "reference").toAbsolutePath().toString();
        output(
                lib,
                List.of(
                        "g++",
                        "-std=c++17",
                        "src/test/cpp/reference.cpp",
                        "-I" + include,
                        "-I" + include + "/torch/csrc/api/include",
                        "-L" + lib,
                        "-ltorch_cpu",
                        "-lc10",
                        "-o",
                        program));
        Map<String, float[]> results = new HashMap<>();
        output(lib, List.of(program, SCRIPT.toString())).lines().forEach(line -> {
            String[] words = line.split(" ", -1);
            float[] values = new float[words.length - 1];
            for (int i = 0; i < values.length; i++) {
                values[i] = Float.parseFloat(words[i + 1]);
            }
            results.put(words[0], values);
        });
        return results;
    }

    private static String output(String libraries, List<String> command) {
        try {
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().put("LD_LIBRARY_PATH", libraries);
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}

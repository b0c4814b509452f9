package dev.gatun.pytorch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.testing.NativeProgram;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** The results of {@code reference.cpp}, which is compiled against the same libraries and run once. */
final class Reference {
    static final Path SCRIPT = Path.of("target", "affine.pt");

    private Reference() {}

    /** Built on first use, since only tests that are {@link NativeProgram.Needed} may build it. */
    private static final class Cpp {
        private static final String INCLUDE = "-I" + System.getProperty("pytorch.include");
        static final Map<String, String> RESULTS = NativeProgram.ofPreset(
                        "reference.cpp",
                        "-std=c++17",
                        INCLUDE,
                        INCLUDE + "/torch/csrc/api/include",
                        "-ltorch_cpu",
                        "-lc10")
                .run(SCRIPT.toString());

        private Cpp() {}
    }

    /** Asserts that a tensor has the very numbers that C++ got. */
    static void assertSameAsInCpp(String name, Tensor tensor) {
        assertThat(floats(tensor)).as(name).containsExactly(result(name));
    }

    static float[] result(String name) {
        String[] words = Objects.requireNonNull(Cpp.RESULTS.get(name), name).split(" ", -1);
        float[] values = new float[words.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.parseFloat(words[i]);
        }
        return values;
    }

    static float[] floats(Tensor tensor) {
        float[] values = new float[(int) tensor.numel()];
        try (Tensor dense = tensor.contiguous()) {
            dense.data_ptr_float().get(values);
        }
        return values;
    }
}

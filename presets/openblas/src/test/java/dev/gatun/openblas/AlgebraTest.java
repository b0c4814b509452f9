package dev.gatun.openblas;

import static dev.gatun.openblas.global.openblas.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.testing.NativeProgram;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AlgebraTest {

    private static final int N = 40;

    /** The same numbers as in reference.c. */
    private static double[] matrix(int seed) {
        return IntStream.range(0, N * N)
                .mapToDouble(i -> (i * seed % 23) / 8.0 + (i % (N + 1) == 0 ? 50 : 0))
                .toArray();
    }

    private static double[] product() {
        double[] c = new double[N * N];
        cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, N, N, N, 1, matrix(7), N, matrix(11), N, 0, c, N);
        return c;
    }

    private static double[] solution() {
        double[] b = product();
        assertThat(LAPACKE_dgesv(LAPACK_ROW_MAJOR, N, N, matrix(7), N, new int[N], b, N))
                .isZero();
        return b;
    }

    private static ByteBuffer direct(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    private static DoubleBuffer direct(double[] values) {
        return direct(values.length * Double.BYTES).asDoubleBuffer().put(values).flip();
    }

    @Test
    void aSolveUndoesAProduct() {
        assertThat(solution()).containsExactly(matrix(11), within(1e-10));
    }

    @Test
    void directBuffersGiveWhatArraysGive() {
        DoubleBuffer a = direct(matrix(7));
        DoubleBuffer c = direct(new double[N * N]);
        IntBuffer pivots = direct(N * Integer.BYTES).asIntBuffer();

        cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, N, N, N, 1, a, N, direct(matrix(11)), N, 0, c, N);
        assertThat(c).isEqualTo(DoubleBuffer.wrap(product()));
        assertThat(LAPACKE_dgesv(LAPACK_ROW_MAJOR, N, N, a, N, pivots, c, N)).isZero();
        assertThat(c).isEqualTo(DoubleBuffer.wrap(solution()));
    }

    @Test
    void complexNumbersAreTheirPartsInPairs() {
        double[] b = {4, 6};

        assertThat(LAPACKE_zgesv(LAPACK_ROW_MAJOR, 1, 1, new double[] {0, 2}, 1, new int[1], b, 1))
                .isZero();
        assertThat(b).containsExactly(3, -2);
    }

    @Test
    @NativeProgram.Needed
    void cGivesTheSameBits() {
        assertThat(NativeProgram.ofPreset("reference.c", "-l:libopenblas.so.0").run())
                .containsEntry("product", bits(product()))
                .containsEntry("solution", bits(solution()));
    }

    private static String bits(double[] values) {
        return Arrays.stream(values)
                .mapToObj(value -> Long.toHexString(Double.doubleToRawLongBits(value)))
                .collect(Collectors.joining(" "));
    }
}

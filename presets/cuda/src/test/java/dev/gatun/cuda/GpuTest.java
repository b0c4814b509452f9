package dev.gatun.cuda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cuda.global.cublas;
import dev.gatun.cuda.global.cuda;
import dev.gatun.cuda.global.cudart;
import dev.gatun.cuda.global.cusolver;
import dev.gatun.cuda.global.nccl;
import java.io.IOException;
import java.nio.file.Path;
import org.bytedeco.javacpp.FloatPointer;
import org.junit.jupiter.api.Test;

/** Each is skipped where there is no GPU. */
class GpuTest {
    static String runSample(String name) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Path.of(System.getProperty("basedir"), "samples", name + ".java")
                                .toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void theSparseSystemIsSolved() throws IOException, InterruptedException {
        Machine.assumeGpu(cusolver.class);

        assertThat(runSample("SparseSolve")).contains("x = [1.0, 2.0, 3.0, 4.0]", "A x = [0.0, 0.0, 0.0, 5.0]");
    }

    @Test
    void theDeviceHasAComputeCapabilityAndMemory() throws IOException, InterruptedException {
        Machine.assumeGpu(cudart.class);

        assertThat(runSample("DeviceQuery"))
                .containsPattern("0: .+, compute capability [1-9]\\d*\\.\\d, [1-9]\\d+ MiB");
    }

    @Test
    void aKernelThatWasJustCompiledIsLaunched() throws IOException, InterruptedException {
        Machine.assumeGpu(cuda.class);

        assertThat(runSample("RunKernel")).contains("Squares: 1.0 4.0 9.0");
    }

    @Test
    void cublasMultiplies() {
        Machine.assumeGpu(cublas.class);
        cublasContext handle = new cublasContext();
        FloatPointer onDevice = new FloatPointer();
        try (FloatPointer host = new FloatPointer(1, 2, 3);
                FloatPointer dot = new FloatPointer(1)) {
            assertThat(cublas.cublasCreate(handle)).isZero();
            assertThat(cudart.cudaMalloc(onDevice, 12)).isZero();
            assertThat(cudart.cudaMemcpy(onDevice, host, 12, cudart.cudaMemcpyHostToDevice))
                    .isZero();

            assertThat(cublas.cublasSdot(handle, 3, onDevice, 1, onDevice, 1, dot))
                    .isZero();

            assertThat(dot.get()).isEqualTo(14);
        } finally {
            cudart.cudaFree(onDevice);
            cublas.cublasDestroy(handle);
        }
    }

    @Test
    void aSumOverOneRankIsItsInput() {
        Machine.assumeGpu(nccl.class);
        ncclComm ranks = new ncclComm();
        FloatPointer in = new FloatPointer();
        FloatPointer out = new FloatPointer();
        try (FloatPointer host = new FloatPointer(1, 2, 3)) {
            assertThat(cudart.cudaMalloc(in, 12)).isZero();
            assertThat(cudart.cudaMalloc(out, 12)).isZero();
            assertThat(cudart.cudaMemcpy(in, host, 12, cudart.cudaMemcpyHostToDevice))
                    .isZero();
            assertThat(nccl.ncclCommInitAll(ranks, 1, new int[] {0})).isZero();

            assertThat(nccl.ncclAllReduce(in, out, 3, nccl.ncclFloat, nccl.ncclSum, ranks, null))
                    .isZero();

            assertThat(cudart.cudaMemcpy(host.put(0, 0, 0), out, 12, cudart.cudaMemcpyDeviceToHost))
                    .isZero();
            assertThat(new float[] {host.get(0), host.get(1), host.get(2)}).containsExactly(1, 2, 3);
            assertThat(nccl.ncclCommDestroy(ranks)).isZero();
        } finally {
            cudart.cudaFree(in);
            cudart.cudaFree(out);
        }
    }
}

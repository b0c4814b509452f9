package dev.gatun.cuda;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cuda.global.cublas;
import dev.gatun.cuda.global.cuda;
import dev.gatun.cuda.global.cudart;
import dev.gatun.cuda.global.cufile;
import dev.gatun.cuda.global.cusolver;
import dev.gatun.cuda.global.cusparse;
import dev.gatun.cuda.global.nccl;
import dev.gatun.cuda.global.nvrtc;
import dev.gatun.runtime.NativeStatus;
import dev.gatun.testing.NativeProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls what needs no device. */
@EnabledIf(value = "dev.gatun.cuda.Machine#isBuiltForCuda", disabledReason = "this classifier has only stubs")
class RealLibrariesTest {
    private final int[] number = new int[1];

    @ParameterizedTest
    @ValueSource(
            classes = {cudart.class, cublas.class, nvrtc.class, cusparse.class, cusolver.class, cufile.class, nccl.class
            })
    void eachLibraryLoads(Class<?> library) {
        NativeStatus status = NativeStatus.of(library);

        assertThat(status.state()).as(status.reason()).isIn(NativeStatus.State.REAL, NativeStatus.State.NO_DEVICE);
    }

    @Test
    void theRuntimeAgreesWithTheStatusAboutDevices() {
        boolean hasDevice = cudart.cudaGetDeviceCount(number) == cudart.cudaSuccess && number[0] > 0;

        assertThat(hasDevice).isEqualTo(NativeStatus.of(cudart.class).hasGpu());
    }

    @Test
    void theRuntimeHasTheVersionOfItsHeader() {
        assertThat(cudart.cudaRuntimeGetVersion(number)).isEqualTo(cudart.cudaSuccess);
        assertThat(number[0]).isEqualTo(cudart.CUDART_VERSION).isEqualTo(13_000);
    }

    @Test
    void aKernelCompilesToThePtxThatCGets() {
        String source = "__global__ void twice(float* x) { x[threadIdx.x] *= 2; }";
        _nvrtcProgram program = new _nvrtcProgram();
        long[] size = {0};
        assertThat(nvrtc.nvrtcCreateProgram(program, source, "twice.cu", 0, null, null))
                .isZero();
        assertThat(nvrtc.nvrtcCompileProgram(program, 0, null)).isZero();
        assertThat(nvrtc.nvrtcGetPTXSize(program, size)).isZero();
        byte[] ptx = new byte[(int) size[0]];
        assertThat(nvrtc.nvrtcGetPTX(program, ptx)).isZero();
        assertThat(nvrtc.nvrtcDestroyProgram(program)).isZero();

        Path toolkit = Path.of(System.getProperty("basedir"), "cppbuild/linux-x86_64-cuda/targets/x86_64-linux");
        assertThat(NativeProgram.build("reference.c", toolkit + "/lib", "-I" + toolkit + "/include", "-lnvrtc")
                        .run(source))
                .containsEntry("ptx", "" + Arrays.hashCode(ptx));
    }

    @Test
    void theSampleCompilesItsKernelWithOrWithoutADriver() throws IOException, InterruptedException {
        assertThat(GpuTest.runSample("RunKernel")).contains("PTX with the kernel: true");
        assertThat(NativeStatus.of(cuda.class).hasGpu())
                .isEqualTo(NativeStatus.of(cudart.class).hasGpu());
    }

    @Test
    void cublasDescribesAStatus() {
        assertThat(cublas.cublasGetStatusName(cublas.CUBLAS_STATUS_ALLOC_FAILED))
                .isEqualTo("CUBLAS_STATUS_ALLOC_FAILED");
    }

    @Test
    void cusparseDescribesAnError() {
        assertThat(cusparse.cusparseGetErrorString(cusparse.CUSPARSE_STATUS_INVALID_VALUE))
                .isEqualTo("invalid value");
    }

    @Test
    void cusparseFillsInAHandle() {
        cusparseMatDescr matrix = new cusparseMatDescr();
        assertThat(cusparse.cusparseCreateMatDescr(matrix)).isZero();
        assertThat(cusparse.cusparseSetMatIndexBase(matrix, cusparse.CUSPARSE_INDEX_BASE_ONE))
                .isZero();

        assertThat(cusparse.cusparseGetMatIndexBase(matrix)).isEqualTo(cusparse.CUSPARSE_INDEX_BASE_ONE);
        assertThat(cusparse.cusparseDestroyMatDescr(matrix)).isZero();
    }

    @Test
    void cusolverHasTheVersionOfItsHeader() {
        assertThat(cusolver.cusolverGetProperty(cudart.MAJOR_VERSION, number)).isZero();
        assertThat(number[0]).isEqualTo(cusolver.CUSOLVER_VER_MAJOR);
    }

    @Test
    void cufileReturnsAStruct() {
        assertThat(cufile.cuFileGetVersion(number).err()).isEqualTo(cufile.CU_FILE_SUCCESS);
        assertThat(number[0]).isEqualTo(1150);
    }

    @Test
    void ncclHasTheVersionOfItsHeader() {
        assertThat(nccl.ncclGetVersion(number)).isEqualTo(nccl.ncclSuccess);
        assertThat(number[0]).isEqualTo(nccl.NCCL_VERSION_CODE);
    }
}

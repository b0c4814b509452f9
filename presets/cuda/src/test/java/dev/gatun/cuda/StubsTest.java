package dev.gatun.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.cuda.global.cublas;
import dev.gatun.cuda.global.cuda;
import dev.gatun.cuda.global.cudart;
import dev.gatun.cuda.global.cufile;
import dev.gatun.cuda.global.cusolver;
import dev.gatun.cuda.global.cusparse;
import dev.gatun.cuda.global.nccl;
import dev.gatun.cuda.global.nvrtc;
import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.NativeUnavailableException;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledIf(value = "dev.gatun.cuda.Machine#isBuiltForCuda", disabledReason = "this classifier has no stubs")
class StubsTest {
    @ParameterizedTest
    @ValueSource(
            classes = {
                cudart.class,
                cuda.class,
                cublas.class,
                nvrtc.class,
                cusparse.class,
                cusolver.class,
                cufile.class,
                nccl.class
            })
    void eachLibrarySaysThatItIsStubbed(Class<?> library) {
        NativeStatus status = NativeStatus.of(library);

        assertThat(status.state()).isEqualTo(NativeStatus.State.STUBBED);
        assertThat(status.reason()).contains("linux-x86_64-cuda");
    }

    @Test
    void aCallNamesItselfAndTheClassifierThatHasIt() {
        Map<String, ThrowingCallable> calls = Map.of(
                "cudaGetDeviceCount",
                () -> cudart.cudaGetDeviceCount(new int[1]),
                "cudaDeviceProp",
                cudaDeviceProp::new,
                "cusparseCreate",
                () -> cusparse.cusparseCreate(new cusparseContext()),
                "cusolverSpCreate",
                () -> cusolver.cusolverSpCreate(new cusolverSpContext()),
                "cuInit",
                () -> cuda.cuInit(0),
                "nvrtcVersion",
                () -> nvrtc.nvrtcVersion(new int[1], new int[1]),
                "cublasCreate",
                () -> cublas.cublasCreate(new cublasContext()),
                "cuFileDriverOpen",
                cufile::cuFileDriverOpen,
                "ncclGetVersion",
                () -> nccl.ncclGetVersion(new int[1]));

        calls.forEach((name, call) -> assertThatThrownBy(call)
                .isInstanceOf(NativeUnavailableException.class)
                .hasMessageContainingAll(name, "stub", "linux-x86_64-cuda"));
    }
}

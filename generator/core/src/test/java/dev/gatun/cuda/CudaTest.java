package dev.gatun.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CudaTest {
    @ParameterizedTest
    @ValueSource(strings = {"macosx-arm64-cuda", "linux-x86_64-cud", "linux-x86_64-CUDA", "linux-x86_64-gpl-cuda"})
    void whatLooksLikeCudaAndWouldHaveNoneIsRefused(Platform platform) {
        assertThatThrownBy(() -> Cuda.requireSupported(platform))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("did you mean linux-x86_64-cuda?");
    }

    @ParameterizedTest
    @CsvSource({
        "AUTO, linux-x86_64, linux-x86_64",
        "AUTO, linux-x86_64-cuda, linux-x86_64-cuda",
        "AUTO, linux-x86_64-gpl, linux-x86_64-gpl",
        "ON, linux-x86_64, linux-x86_64-cuda",
        "OFF, macosx-arm64, macosx-arm64"
    })
    void theModeChoosesTheTarget(CudaMode mode, Platform asked, Platform built) {
        assertThat(mode.target(Cuda.requireSupported(asked))).isEqualTo(built);
    }

    @ParameterizedTest
    @CsvSource({
        "ON, linux-arm64, has no CUDA",
        "ON, linux-x86_64-gpl, has no CUDA",
        "OFF, linux-x86_64-cuda, never holds stubs"
    })
    void aModeThatTheTargetCannotHaveIsRefused(CudaMode mode, Platform asked, String message) {
        assertThatThrownBy(() -> mode.target(asked)).hasMessageContaining(message);
    }
}

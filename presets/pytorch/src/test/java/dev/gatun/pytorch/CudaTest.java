package dev.gatun.pytorch;

import static dev.gatun.pytorch.Reference.floats;
import static dev.gatun.pytorch.global.torch.arange;
import static dev.gatun.pytorch.global.torch.cuda_is_available;
import static dev.gatun.pytorch.global.torch.matmul;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gatun.pytorch.global.torch;
import dev.gatun.runtime.NativeException;
import dev.gatun.runtime.NativeStatus;
import org.junit.jupiter.api.Test;

class CudaTest {
    private final NativeStatus status = NativeStatus.of(torch.class);

    @Test
    void loadsAndSaysWhetherCudaIsAvailable() {
        assertThat(status.state()).as(status.reason()).isNotEqualTo(NativeStatus.State.MISSING);
        assertThat(status.classifier()).isEqualTo(System.getProperty("pytorch.classifier"));
        assertThat(cuda_is_available()).isEqualTo(status.hasGpu());
    }

    @Test
    void refusesADeviceThatIsNotThere() {
        assumeFalse(status.hasGpu(), "there is a GPU");

        assertThatThrownBy(() -> arange(4.0).cuda()).isInstanceOf(NativeException.class);
    }

    @Test
    void worksOnAStreamOfItsOwn() {
        Device device = new Device(status.hasGpu() ? DeviceType.CUDA : DeviceType.CPU);
        Stream stream = torch.new_stream(device);
        try (var guard = new StreamGuard(stream)) {
            assertThat(guard.current_stream().id()).isEqualTo(stream.id());
            assertThat(arange(4.0).to(device).sum().item_float()).isEqualTo(6);
        }
        stream.synchronize();
    }

    @Test
    void theAllocatorCountsWhatTheGpuHolds() {
        assumeTrue(status.hasGpu(), status.toString());
        try (Tensor held = torch.ones(1 << 20).cuda()) {
            assertThat(torch.getDeviceStats((byte) 0).allocated_bytes().get(0).current())
                    .isGreaterThanOrEqualTo(held.nbytes());
        }
    }

    @Test
    void multipliesOnTheGpu() {
        assumeTrue(status.hasGpu(), status.toString());
        Tensor square = arange(4.0).reshape(new long[] {2, 2}).cuda();

        assertThat(square.is_cuda()).isTrue();
        assertThat(floats(matmul(square, square).cpu())).containsExactly(2, 3, 6, 11);
    }
}

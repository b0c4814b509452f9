import static dev.gatun.cuda.global.cudart.*;

import dev.gatun.cuda.cudaDeviceProp;
import dev.gatun.cuda.global.*;
import dev.gatun.runtime.NativeStatus;
import java.util.List;

/** Says what stands behind each library, and lists the GPUs. */
public class DeviceQuery {
    public static void main(String[] args) {
        for (Class<?> library : List.of(cudart.class, cusparse.class, cusolver.class, cufile.class, nccl.class)) {
            System.out.println(library.getSimpleName() + ": " + NativeStatus.of(library));
        }
        int[] count = {0};
        if (NativeStatus.of(cudart.class).hasGpu()) {
            check(cudaGetDeviceCount(count));
        }
        System.out.println("GPUs: " + count[0]);
        for (int device = 0; device < count[0]; device++) {
            try (cudaDeviceProp gpu = new cudaDeviceProp()) {
                check(cudaGetDeviceProperties(gpu, device));
                System.out.printf(
                        "%d: %s, compute capability %d.%d, %d MiB%n",
                        device, gpu.name().getString(), gpu.major(), gpu.minor(), gpu.totalGlobalMem() >> 20);
            }
        }
    }

    private static void check(int error) {
        if (error != cudaSuccess) {
            throw new IllegalStateException(cudaGetErrorString(error));
        }
    }
}

package dev.gatun.runtime.internal.loading;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.LoadedLibrary;
import dev.gatun.runtime.internal.access.RawMemory;
import java.util.Optional;

/** Asks NVIDIA's driver, if there is one, whether it has a device. */
final class CudaDriver {
    private static final String DRIVER = "libcuda.so.1";
    private static final int NO_SUCH_FUNCTION = 500;

    record Finding(boolean hasDevice, String text) {}

    private CudaDriver() {}

    static Finding ask() {
        Optional<LoadedLibrary> driver = InstalledLibraries.open(DRIVER);
        if (driver.isEmpty()) {
            return new Finding(false, "There is no NVIDIA driver: " + DRIVER + " does not load.");
        }
        long count = RawMemory.allocate(8);
        try {
            RawMemory.put64(count, 0);
            int error = call(driver.get(), "cuInit", 0);
            if (error == 0) {
                error = call(driver.get(), "cuDeviceGetCount", count);
            }
            long devices = Bridge.CURRENT.get32(count);
            return error == 0
                    ? new Finding(devices > 0, "The NVIDIA driver has " + devices + " device(s).")
                    : new Finding(false, "The NVIDIA driver has no usable device: CUDA error " + error + ".");
        } finally {
            RawMemory.free(count);
        }
    }

    private static int call(LoadedLibrary driver, String name, long argument) {
        long function = driver.find(name);
        return function == 0 ? NO_SUCH_FUNCTION : (int) Downcalls.plain(function, argument);
    }
}

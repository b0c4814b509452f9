package dev.gatun.runtime.glue;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.Optional;

/** Asks NVIDIA's driver, if there is one, whether it has a device. */
final class CudaDriver {
    private static final String DRIVER = "libcuda.so.1";
    private static final int NO_SUCH_FUNCTION = 500;

    record Finding(boolean hasDevice, String text) {}

    private CudaDriver() {}

    static Finding ask() {
        Optional<SymbolLookup> driver = InstalledLibraries.open(DRIVER);
        if (driver.isEmpty()) {
            return new Finding(false, "There is no NVIDIA driver: " + DRIVER + " does not load.");
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment count = arena.allocate(JAVA_INT);
            int error = call(driver.get(), "cuInit", JAVA_INT, 0);
            if (error == 0) {
                error = call(driver.get(), "cuDeviceGetCount", ADDRESS, count);
            }
            int devices = count.get(JAVA_INT, 0);
            return error == 0
                    ? new Finding(devices > 0, "The NVIDIA driver has " + devices + " device(s).")
                    : new Finding(false, "The NVIDIA driver has no usable device: CUDA error " + error + ".");
        }
    }

    private static int call(SymbolLookup driver, String name, MemoryLayout parameter, Object argument) {
        Optional<MemorySegment> function = driver.find(name);
        if (function.isEmpty()) {
            return NO_SUCH_FUNCTION;
        }
        try {
            return (int) Linker.nativeLinker()
                    .downcallHandle(function.get(), FunctionDescriptor.of(JAVA_INT, parameter))
                    .invoke(argument);
        } catch (Throwable e) {
            throw Downcalls.<RuntimeException>rethrow(e);
        }
    }
}

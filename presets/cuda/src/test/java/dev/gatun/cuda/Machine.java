package dev.gatun.cuda;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gatun.runtime.NativeStatus;

/** What the tests run on. */
final class Machine {
    private Machine() {}

    static boolean isBuiltForCuda() {
        return System.getProperty("built.classifier", "").endsWith("-cuda");
    }

    static void assumeGpu(Class<?> library) {
        NativeStatus status = NativeStatus.of(library);
        assumeTrue(status.hasGpu(), () -> "needs a GPU, and " + library.getSimpleName() + " is " + status);
    }
}

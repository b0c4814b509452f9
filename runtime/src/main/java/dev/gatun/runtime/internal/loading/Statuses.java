package dev.gatun.runtime.internal.loading;

import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.NativeStatus.State;

/** Works out the status of a binding that has loaded. */
public final class Statuses {
    private Statuses() {}

    public static NativeStatus of(Choice choice) {
        NativeJar jar = choice.jar();
        if (!jar.isForCuda()) {
            return new NativeStatus(jar.hasStubs() ? State.STUBBED : State.REAL, jar.classifier(), choice.reason());
        }
        CudaDriver.Finding driver = CudaDriver.ask();
        return new NativeStatus(driver.hasDevice() ? State.REAL : State.NO_DEVICE, jar.classifier(), driver.text());
    }
}

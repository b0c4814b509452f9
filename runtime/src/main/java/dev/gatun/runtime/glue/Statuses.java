package dev.gatun.runtime.glue;

import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.NativeStatus.State;

/** Works out the status of each binding, once. */
public final class Statuses {
    private static final ClassValue<NativeStatus> KNOWN = new ClassValue<>() {
        @Override
        protected NativeStatus computeValue(Class<?> globalClass) {
            return find(globalClass);
        }
    };

    private Statuses() {}

    public static NativeStatus of(Class<?> globalClass) {
        return KNOWN.get(globalClass);
    }

    private static NativeStatus find(Class<?> globalClass) {
        try {
            Class<?> holder = Class.forName(globalClass.getName() + "$Library", true, globalClass.getClassLoader());
            return of(((Library) holder.getField("$LIB").get(null)).choice());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    globalClass.getName() + " is not the global class of a binding, such as P.global.NAME", e);
        } catch (LinkageError e) {
            // After the first failure of a class's initialiser, the JVM keeps the reason only as the cause.
            Throwable first = e instanceof NoClassDefFoundError && e.getCause() != null ? e.getCause() : e;
            return new NativeStatus(State.MISSING, NativeJar.PLATFORM, String.valueOf(first.getMessage()));
        }
    }

    private static NativeStatus of(Choice choice) {
        NativeJar jar = choice.jar();
        if (!jar.isForCuda()) {
            return new NativeStatus(jar.hasStubs() ? State.STUBBED : State.REAL, jar.classifier(), choice.reason());
        }
        CudaDriver.Finding driver = CudaDriver.ask();
        return new NativeStatus(driver.hasDevice() ? State.REAL : State.NO_DEVICE, jar.classifier(), driver.text());
    }
}

package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.JvmLibrary;
import dev.gatun.runtime.internal.access.Unloading;
import java.util.concurrent.locks.LockSupport;

/** Java's half of stopping callbacks as the JVM exits. The other half is in {@code jvm_exit.hpp}. */
final class Shutdown {
    private static final long GET_CREATED_JAVA_VMS = JvmLibrary.getCreatedJavaVms();

    private static volatile boolean callbacksStopped;

    private Shutdown() {}

    /** Has a shim told when the JVM begins to exit. It then watches for the last hook to finish. */
    static void watch(long connect, long upcallStub) {
        Runnable tell = Bridge.CURRENT.detachedCall(new long[] {connect, 0, upcallStub, 0, GET_CREATED_JAVA_VMS});
        try {
            Runtime.getRuntime().addShutdownHook(Unloading.thread("Gatun shutdown", tell));
        } catch (IllegalStateException alreadyExiting) {
            tell.run();
        }
    }

    static void stopCallbacks() {
        callbacksStopped = true;
        CallbackThread.putOff(1);
    }

    /** Callbacks return zero once they are stopped, so no Java code may go on with the result of a call. */
    static void parkIfCallbacksStopped() {
        while (callbacksStopped) {
            Thread.interrupted();
            LockSupport.park();
        }
    }
}

package dev.gatun.runtime.glue;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Java's half of closing the door as the JVM exits. The other half is in {@code door.hpp}. */
final class Shutdown {
    private static final long GET_CREATED_JAVA_VMS = findGetCreatedJavaVms();

    private static volatile boolean doorClosed;

    private Shutdown() {}

    /** Has a shim told when the JVM begins to exit. It then watches for the last hook to finish. */
    static void watch(long connect, long door) {
        Runnable tell = Bridge.CURRENT.detachedCall(new long[] {connect, 0, door, 0, GET_CREATED_JAVA_VMS});
        try {
            Runtime.getRuntime().addShutdownHook(Unloading.thread("Gatun shutdown", tell));
        } catch (IllegalStateException alreadyExiting) {
            tell.run();
        }
    }

    static void closeDoor() {
        doorClosed = true;
        CallbackThread.putOff(1);
    }

    /** Callbacks return zero once the door is closed, so no Java code may go on with the result of a call. */
    static void stopIfDoorClosed() {
        while (doorClosed) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    /** Returns zero in a JVM that is laid out otherwise, where a shim only stops releasing handles. */
    private static long findGetCreatedJavaVms() {
        String folder = NativeJar.ON_WINDOWS ? "bin" : "lib";
        Path jvm = Path.of(System.getProperty("java.home"), folder, "server", System.mapLibraryName("jvm"));
        Optional<LoadedLibrary> library = Bridge.CURRENT.load(jvm.toString());
        return library.isPresent() ? library.get().find("JNI_GetCreatedJavaVMs") : 0;
    }
}

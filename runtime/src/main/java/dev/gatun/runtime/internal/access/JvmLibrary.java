package dev.gatun.runtime.internal.access;

import java.nio.file.Path;
import java.util.Optional;

/** The JVM's own native library, through which a shim reaches it. */
public final class JvmLibrary {
    private JvmLibrary() {}

    /** Returns the address of JNI's function, or zero in a JVM that is laid out otherwise. */
    public static long getCreatedJavaVms() {
        String folder = Host.ON_WINDOWS ? "bin" : "lib";
        Path file = Path.of(System.getProperty("java.home"), folder, "server", System.mapLibraryName("jvm"));
        Optional<LoadedLibrary> jvm = Bridge.CURRENT.load(file.toString());
        return jvm.isPresent() ? jvm.get().find("JNI_GetCreatedJavaVMs") : 0;
    }
}

package dev.gatun.clang;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The LLVM that comes with Gatun, unpacked into the user's cache on first use. */
public final class Libclang {
    private static @Nullable Path home;
    private static @Nullable SymbolLookup symbols;

    private Libclang() {}

    /** Loads libclang for the life of the process. It leaves the JVM's signal handlers alone. */
    public static synchronized SymbolLookup symbols() {
        if (symbols == null) {
            Path library = home().resolve(LlvmJar.LIBCLANG);
            CrashRecovery.disable();
            try {
                symbols = SymbolLookup.libraryLookup(library, Arena.global());
            } catch (IllegalArgumentException e) {
                throw new UncheckedIOException(new IOException(
                        "cannot load " + library + ": delete " + home()
                                + ", or set GATUN_CACHE to a folder from which programs may run",
                        e));
            }
        }
        return symbols;
    }

    /** Returns the value for {@code -resource-dir}; clang's builtin headers are in its {@code include} folder. */
    public static Path resourceDirectory() {
        return home().resolve(LlvmJar.RESOURCES);
    }

    /** Returns the executable of one of LLVM's binary utilities. */
    public static Path executable(LlvmTool tool) {
        return home().resolve("bin").resolve(tool.fileName());
    }

    private static synchronized Path home() {
        if (home == null) {
            Path cache = UserCache.folder(System.getenv());
            try {
                home = LlvmJar.onClassPath().unpackInto(cache);
            } catch (IOException e) {
                throw new UncheckedIOException(new IOException(
                        "cannot unpack libclang into " + cache + " (" + e
                                + "): set GATUN_CACHE to a writable folder with 300 MB free",
                        e));
            }
        }
        return home;
    }
}

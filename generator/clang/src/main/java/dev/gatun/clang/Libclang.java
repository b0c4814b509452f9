package dev.gatun.clang;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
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
            symbols = load(library);
        }
        return symbols;
    }

    static SymbolLookup load(Path library) {
        try {
            return SymbolLookup.libraryLookup(library, Arena.global());
        } catch (IllegalArgumentException e) {
            String reason = whyUnloadable(library);
            throw new UncheckedIOException(
                    new IOException("cannot load libclang: " + reason + "\n" + remedy(reason), e));
        }
    }

    private static String whyUnloadable(Path library) {
        try {
            // Only this way of loading reports the system's reason.
            System.load(library.toString());
            return library.toString();
        } catch (UnsatisfiedLinkError e) {
            return String.valueOf(e.getMessage()).replace(library + ": " + library, library.toString());
        }
    }

    static String remedy(String reason) {
        if (reason.contains("GLIBCXX_") || reason.contains("CXXABI_") || reason.contains("libstdc++")) {
            return "It needs the libstdc++ of GCC 12 or later. Get one with `micromamba create --prefix DIR --channel"
                    + " conda-forge libstdcxx`, and run Gatun with LD_LIBRARY_PATH=DIR/lib.";
        }
        if (reason.contains("GLIBC_")) {
            return "This system's glibc is too old. Run Gatun on a newer one: it can build for this one from there.";
        }
        return "Install what it names, if anything. Otherwise delete that folder of the cache, or set GATUN_CACHE to a"
                + " folder from which programs may run.";
    }

    /** Returns the value for {@code -resource-dir}; clang's builtin headers are in its {@code include} folder. */
    public static Path resourceDirectory() {
        return home().resolve(LlvmJar.RESOURCES);
    }

    /** Returns the executable of one of LLVM's binary utilities. */
    public static Path executable(LlvmTool tool) {
        return home().resolve("bin").resolve(tool.fileName());
    }

    /** Returns the compiler that libclang is a part of. It is unpacked only on Linux. */
    public static Optional<Path> compiler() {
        return Optional.of(home().resolve(LlvmJar.COMPILER))
                .filter(_ -> Files.exists(home().resolve(LlvmJar.COMPILERS_LIBRARY)));
    }

    private static synchronized Path home() {
        if (home == null) {
            Path cache = UserCache.folder(System.getenv());
            try {
                home = LlvmJar.onClassPath().unpackInto(cache);
            } catch (IOException e) {
                throw new UncheckedIOException(new IOException(
                        "cannot unpack libclang into " + cache + " (" + e
                                + "): set GATUN_CACHE to a writable folder with 400 MB free",
                        e));
            }
        }
        return home;
    }
}

package dev.gatun.runtime.internal.loading;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.LoadedLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Loads what the machine must supply. Once a library is loaded, the system gives it to whatever needs its soname. */
final class InstalledLibraries {
    /** Every stub library exports this. */
    private static final String STUB_MARK = "gatun_stub_library";

    private InstalledLibraries() {}

    /** Asks the system's loader first, which knows what is loaded already, and then looks in CUDA's folders. */
    static Optional<LoadedLibrary> open(String soname) {
        return Bridge.CURRENT
                .load(soname)
                .or(() -> copiesOf(soname)
                        .map(InstalledLibraries::openCopy)
                        .filter(Optional::isPresent)
                        .findFirst()
                        .flatMap(found -> found));
    }

    /** What a library needs lies beside the file itself, which a link may be far from. */
    private static Optional<LoadedLibrary> openCopy(Path file) {
        try {
            return Bridge.CURRENT.load(file.toRealPath().toString());
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** Loads a real library, or else returns what is wrong. */
    static Optional<String> faultOf(String soname) {
        Optional<LoadedLibrary> library = open(soname);
        if (library.isPresent()) {
            return library.get().find(STUB_MARK) == 0 ? Optional.empty() : Optional.of(soname + " is a stub");
        }
        return Optional.of(copiesOf(soname)
                .findFirst()
                .map(InstalledLibraries::whyUnloadable)
                .orElse(soname + " is not installed, or does not load"));
    }

    private static String whyUnloadable(Path file) {
        try {
            // Only this way of loading reports the system's reason.
            System.load(file.toAbsolutePath().toString());
            return file + " does not load";
        } catch (UnsatisfiedLinkError e) {
            return String.valueOf(e.getMessage());
        }
    }

    private static Stream<Path> copiesOf(String soname) {
        return Stream.of(
                        System.getenv("CUDA_HOME"),
                        System.getenv("CUDA_PATH"),
                        System.getenv("CONDA_PREFIX"),
                        "/usr/local/cuda",
                        "/opt/cuda")
                .filter(Objects::nonNull)
                .filter(home -> !home.isBlank())
                .flatMap(home -> Stream.of("targets/x86_64-linux/lib", "lib64", "lib")
                        .map(folder -> Path.of(home, folder, soname)))
                .filter(Files::isRegularFile);
    }
}

package dev.gatun.cuda;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Environment;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Spelling;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Which platform has CUDA, and what this machine has of it. */
public final class Cuda {
    private static final String EXTENSION = "-cuda";

    /** The one classifier in which CUDA is real. */
    public static final Platform PLATFORM = Platform.LINUX_X86_64.with(EXTENSION);

    private Cuda() {}

    /** Returns the platform, unless it looks like a request for CUDA that would be built without. */
    public static Platform requireSupported(Platform platform) {
        String extension = platform.extension().toLowerCase(Locale.ROOT);
        boolean meantCuda = extension.contains(EXTENSION) || Spelling.editDistance(extension, EXTENSION) <= 1;
        if (meantCuda && !platform.equals(PLATFORM)) {
            throw new InputException("unknown platform '" + platform.classifier() + "': did you mean "
                    + PLATFORM.classifier() + "? Gatun has CUDA for no other");
        }
        return platform;
    }

    /**
     * Describes the toolkits on this machine, a line each.
     *
     * @throws InputException if the platform could use one, and there is none
     */
    public static List<String> describeToolkits(Platform platform) {
        if (!platform.base().equals(PLATFORM.base())) {
            return List.of("not used on this platform");
        }
        List<CudaToolkit> toolkits = new CudaSearch(new Environment(System.getenv()), List.of()).toolkits();
        List<CudaToolkit> found =
                toolkits.stream().filter(CudaToolkit::hasRuntime).toList();
        if (found.isEmpty()) {
            throw new InputException("only " + PLATFORM.classifier() + " needs it, and it is not in "
                    + toolkits.stream().map(CudaToolkit::toString).collect(Collectors.joining(", "))
                    + ": install the CUDA toolkit, or set CUDA_HOME to it");
        }
        return found.stream().map(Cuda::contents).toList();
    }

    /** A toolkit may be partial. */
    private static String contents(CudaToolkit toolkit) {
        boolean hasNvcc = Files.exists(toolkit.root().resolve("bin/nvcc"));
        return toolkit
                + (hasNvcc ? " with nvcc" : " without nvcc")
                + (toolkit.isSystem() ? "" : ", and the libraries " + String.join(", ", toolkit.libraryNames()));
    }
}

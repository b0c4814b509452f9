package dev.gatun.toolchain;

import dev.gatun.request.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A target, named as JavaCPP names it. */
public enum Platform {
    LINUX_X86_64("linux-x86_64", Os.LINUX, "x86_64"),
    LINUX_ARM64("linux-arm64", Os.LINUX, "aarch64"),
    MACOSX_ARM64("macosx-arm64", Os.MACOS, "aarch64"),
    WINDOWS_X86_64("windows-x86_64", Os.WINDOWS, "x86_64"),
    LINUX_X86_64_CUDA("linux-x86_64-cuda", Os.LINUX, "x86_64");

    /** An operating system, and with it an object file format. */
    public enum Os {
        LINUX,
        MACOS,
        WINDOWS
    }

    private final String classifier;
    private final Os os;
    private final String architecture;

    Platform(String classifier, Os os, String architecture) {
        this.classifier = classifier;
        this.os = os;
        this.architecture = architecture;
    }

    public static Platform host() {
        String name = System.getProperty("os.arch") + "-" + System.getProperty("os.name");
        return ofTriple(name)
                .orElseThrow(() -> new InputException(
                        "Gatun does not run on " + name + ": use one of " + String.join(", ", classifiers())));
    }

    public static Platform parse(String classifier) {
        return Arrays.stream(values())
                .filter(platform -> platform.classifier.equals(classifier))
                .findAny()
                .orElseThrow(() -> new InputException("unknown platform '" + classifier + "': did you mean "
                        + Spelling.nearest(classifier, classifiers()) + "? The platforms are "
                        + String.join(", ", classifiers())));
    }

    /** Returns the platform that a compiler with this target triple builds for. */
    static Optional<Platform> ofTriple(String triple) {
        String name = triple.toLowerCase(Locale.ROOT).replace("amd64", "x86_64").replace("arm64", "aarch64");
        return Arrays.stream(values())
                .filter(platform -> name.startsWith(platform.architecture + "-"))
                .filter(platform -> name.matches(
                        switch (platform.os) {
                            case LINUX -> ".*linux.*";
                            case MACOS -> ".*(apple|mac ?os).*";
                            case WINDOWS -> ".*(windows|mingw).*";
                        }))
                .findFirst();
    }

    private static List<String> classifiers() {
        return Arrays.stream(values()).map(Platform::classifier).toList();
    }

    public String classifier() {
        return classifier;
    }

    public Os os() {
        return os;
    }

    /** Returns this platform without its extension, which matters to neither the compiler nor JavaCPP's own jar. */
    public Platform base() {
        return this == LINUX_X86_64_CUDA ? LINUX_X86_64 : this;
    }

    public boolean isHost() {
        return base() == host();
    }

    /** Returns the file name of a shared library, such as {@code libNAME.so}. */
    public String libraryFileName(String name) {
        return switch (os) {
            case LINUX -> "lib" + name + ".so";
            case MACOS -> "lib" + name + ".dylib";
            case WINDOWS -> name + ".dll";
        };
    }

    String gnuTriple() {
        return architecture
                + switch (os) {
                    case LINUX -> "-linux-gnu";
                    case MACOS -> "-apple-darwin";
                    case WINDOWS -> "-w64-mingw32";
                };
    }

    String zigTarget() {
        return architecture
                + switch (os) {
                    case LINUX -> "-linux-gnu.2.28";
                    case MACOS -> "-macos." + GnuCompiler.OLDEST_MACOS;
                    case WINDOWS -> "-windows-gnu";
                };
    }
}

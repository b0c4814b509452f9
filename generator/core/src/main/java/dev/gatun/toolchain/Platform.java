package dev.gatun.toolchain;

import dev.gatun.request.InputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A target, named as JavaCPP names it: {@code linux-x86_64-gpl} is Linux, x86-64 and the extension {@code -gpl}.
 *
 * @param extension selects one of several builds of a library; empty, or with its leading hyphen
 */
public record Platform(Os os, Architecture architecture, String extension) {
    public static final Platform LINUX_X86_64 = new Platform(Os.LINUX, Architecture.X86_64, "");
    public static final Platform LINUX_ARM64 = new Platform(Os.LINUX, Architecture.ARM64, "");
    public static final Platform MACOSX_ARM64 = new Platform(Os.MACOS, Architecture.ARM64, "");
    public static final Platform WINDOWS_X86_64 = new Platform(Os.WINDOWS, Architecture.X86_64, "");

    /** Those that Gatun builds for, without extensions. */
    public static final List<Platform> BASES = List.of(LINUX_X86_64, LINUX_ARM64, MACOSX_ARM64, WINDOWS_X86_64);

    /** An operating system, and with it an object file format. */
    public enum Os {
        LINUX("linux"),
        MACOS("macosx"),
        WINDOWS("windows");

        private final String inClassifier;

        Os(String inClassifier) {
            this.inClassifier = inClassifier;
        }
    }

    /** A processor. JavaCPP and compilers do not always call it the same. */
    public enum Architecture {
        X86_64("x86_64", "x86_64"),
        ARM64("arm64", "aarch64");

        private final String inClassifier;
        private final String inTriple;

        Architecture(String inClassifier, String inTriple) {
            this.inClassifier = inClassifier;
            this.inTriple = inTriple;
        }
    }

    /** The extension goes into the names of files and of a module, so it is held to their form. */
    public Platform {
        if (!extension.matches("(-[A-Za-z]\\w*)*")) {
            throw new InputException("'" + extension + "' cannot be a platform's extension: use a hyphen and then a"
                    + " word of ASCII letters, digits and _ that starts with a letter, such as -gpl");
        }
    }

    public static Platform host() {
        String name = System.getProperty("os.arch") + "-" + System.getProperty("os.name");
        return ofTriple(name)
                .orElseThrow(() -> new InputException(
                        "Gatun does not run on " + name + ": use one of " + String.join(", ", classifiers())));
    }

    public static Platform parse(String classifier) {
        return BASES.stream()
                .filter(base -> (classifier + "-").startsWith(base.classifier() + "-"))
                .map(base -> base.with(classifier.substring(base.classifier().length())))
                .findAny()
                .orElseThrow(() -> new InputException("unknown platform '" + classifier + "': did you mean "
                        + Spelling.nearest(classifier, classifiers()) + "? The platforms are "
                        + String.join(", ", classifiers()) + ", and an extension may follow"));
    }

    /** Returns the platform that a compiler with this target triple builds for. */
    static Optional<Platform> ofTriple(String triple) {
        String name = triple.toLowerCase(Locale.ROOT).replace("amd64", "x86_64").replace("arm64", "aarch64");
        return BASES.stream()
                .filter(platform -> name.startsWith(platform.architecture.inTriple + "-"))
                .filter(platform -> name.matches(
                        switch (platform.os) {
                            case LINUX -> ".*linux.*";
                            case MACOS -> ".*(apple|mac ?os).*";
                            case WINDOWS -> ".*(windows|mingw).*";
                        }))
                .findFirst();
    }

    private static List<String> classifiers() {
        return BASES.stream().map(Platform::classifier).toList();
    }

    public String classifier() {
        return os.inClassifier + "-" + architecture.inClassifier + extension;
    }

    /** Returns this platform with another extension. */
    public Platform with(String extension) {
        return new Platform(os, architecture, extension);
    }

    /** Returns this platform without its extension, which matters to neither the compiler nor JavaCPP's own jar. */
    public Platform base() {
        return with("");
    }

    public boolean isHost() {
        return base().equals(host());
    }

    /** Returns the file name of a shared library, such as {@code libNAME.so}. */
    public String libraryFileName(String name) {
        return switch (os) {
            case LINUX -> "lib" + name + ".so";
            case MACOS -> "lib" + name + ".dylib";
            case WINDOWS -> name + ".dll";
        };
    }

    /** Returns the files that {@code -l NAME} may mean, in the order in which a linker prefers them. */
    public List<String> linkableFileNames(String name) {
        return switch (os) {
            case LINUX -> List.of(libraryFileName(name), "lib" + name + ".a");
            case MACOS -> List.of("lib" + name + ".tbd", libraryFileName(name), "lib" + name + ".a");
            case WINDOWS ->
                List.of(
                        "lib" + name + ".dll.a",
                        "lib" + name + ".a",
                        name + ".lib",
                        libraryFileName(name),
                        libraryFileName("lib" + name));
        };
    }

    @Override
    public String toString() {
        return classifier();
    }

    public String gnuTriple() {
        return architecture.inTriple
                + switch (os) {
                    case LINUX -> "-linux-gnu";
                    case MACOS -> "-apple-darwin";
                    case WINDOWS -> "-w64-mingw32";
                };
    }

    String zigTarget() {
        return architecture.inTriple
                + switch (os) {
                    case LINUX -> "-linux-gnu.2.28";
                    case MACOS -> "-macos." + GnuCompiler.OLDEST_MACOS;
                    case WINDOWS -> "-windows-gnu";
                };
    }
}

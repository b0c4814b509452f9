package dev.gatun.build;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the DLLs that others import. */
final class Dlls {
    /** Every JDK has these, and has loaded them before any binding. */
    private static final Pattern OF_THE_JDK = Pattern.compile("(?i)(msvcp140|vcruntime140(_1)?)\\.dll");

    private Dlls() {}

    /** An import may be spelt in another case than its file, which matters when cross-building. */
    static Optional<Path> find(String name, List<Path> folders) {
        return folders.stream()
                .flatMap(folder -> Stream.ofNullable(folder.toFile().list())
                        .flatMap(Stream::of)
                        .filter(name::equalsIgnoreCase)
                        .sorted()
                        .map(folder::resolve))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /**
     * Copies a DLL of a compiler's runtime, such as {@code libstdc++-6.dll} or {@code VCOMP140.DLL}, and returns whether
     * it is one. Where the target's compiler lacks it, JavaCPP's jar has those of Visual C++.
     */
    static boolean copyOfRuntime(String name, Toolchain toolchain, Path folder) throws IOException {
        if (OF_THE_JDK.matcher(name).matches()) {
            return false;
        }
        Optional<Path> own = find(name, toolchain.compiler().runtimeFolders());
        String resource = "/org/bytedeco/javacpp/" + toolchain.platform().base().classifier() + "/"
                + name.toLowerCase(Locale.ROOT);
        try (InputStream dll =
                own.isPresent() ? Files.newInputStream(own.get()) : Dlls.class.getResourceAsStream(resource)) {
            if (dll != null) {
                Files.copy(dll, folder.resolve(name), REPLACE_EXISTING);
            }
            return dll != null;
        }
    }
}

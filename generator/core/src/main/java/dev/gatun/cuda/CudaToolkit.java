package dev.gatun.cuda;

import dev.gatun.toolchain.Binaries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder that may hold any part of CUDA, laid out by NVIDIA's installer, by conda or by a distribution.
 *
 * @param origin what led to it, for messages
 */
record CudaToolkit(Path root, String origin) {
    private static final Path SYSTEM = Path.of("/usr");

    List<Path> includeFolders() {
        return existing("targets/x86_64-linux/include", "include");
    }

    List<Path> libraryFolders() {
        return existing("targets/x86_64-linux/lib", "lib64", "lib/x86_64-linux-gnu", "lib");
    }

    Optional<Path> library(String fileName) {
        return libraryFolders().stream()
                .map(folder -> folder.resolve(fileName))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Returns the library, or else what the toolkit has for linking without it, as it does for the driver. */
    Optional<Path> toLink(String soname) {
        return library(soname)
                .or(() -> library("stubs/" + soname.replaceFirst("[.\\d]+$", ""))
                        .filter(stub -> Binaries.linkage(stub).name().equals(Optional.of(soname))));
    }

    boolean hasHeader(String name) {
        return includeFolders().stream().anyMatch(folder -> Files.isRegularFile(folder.resolve(name)));
    }

    /** Returns whether the compiler searches it unasked. */
    boolean isSystem() {
        return root.equals(SYSTEM);
    }

    /** Returns whether it is there for CUDA's sake, so that any library in it may be taken for one of CUDA's. */
    boolean isDedicated() {
        return !isSystem() && hasRuntime();
    }

    boolean hasRuntime() {
        return hasHeader("cuda_runtime_api.h");
    }

    /** Returns its shared libraries, as {@code -l} names them. */
    List<String> libraryNames() {
        return libraryFolders().stream()
                .flatMap(folder ->
                        Optional.ofNullable(folder.toFile().list()).stream().flatMap(Stream::of))
                .filter(file -> file.matches("lib.+\\.so"))
                .map(file -> file.replaceAll("^lib|\\.so$", ""))
                .distinct()
                .sorted()
                .toList();
    }

    private List<Path> existing(String... folders) {
        return Stream.of(folders).map(root::resolve).filter(Files::isDirectory).toList();
    }

    @Override
    public String toString() {
        return root + " (" + origin + (Files.isDirectory(root) ? ")" : ", which does not exist)");
    }
}

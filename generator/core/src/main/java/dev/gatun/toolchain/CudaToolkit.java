package dev.gatun.toolchain;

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
public record CudaToolkit(Path root, String origin) {
    private static final Path SYSTEM = Path.of("/usr");

    public List<Path> includeFolders() {
        return existing("targets/x86_64-linux/include", "include");
    }

    public List<Path> libraryFolders() {
        return existing("targets/x86_64-linux/lib", "lib64", "lib/x86_64-linux-gnu", "lib");
    }

    public Optional<Path> library(String fileName) {
        return libraryFolders().stream()
                .map(folder -> folder.resolve(fileName))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    public boolean hasHeader(String name) {
        return includeFolders().stream().anyMatch(folder -> Files.isRegularFile(folder.resolve(name)));
    }

    /** Returns whether the compiler searches it unasked. */
    public boolean isSystem() {
        return root.equals(SYSTEM);
    }

    /** Returns whether it is there for CUDA's sake, so that any library in it may be taken for one of CUDA's. */
    public boolean isDedicated() {
        return !isSystem() && hasRuntime();
    }

    public boolean hasRuntime() {
        return hasHeader("cuda_runtime_api.h");
    }

    /** Returns its shared libraries, as {@code -l} names them. */
    public List<String> libraryNames() {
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

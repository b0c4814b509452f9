package dev.gatun.request;

import java.nio.file.Path;
import java.util.List;

/**
 * What the linker is given: the folders of {@code -L}, and the names of {@code -l}.
 *
 * @param opened the libraries that a linked one opens by itself, which are bundled and not loaded
 */
public record Linkage(List<Path> libraryPath, List<String> libraries, List<String> opened, Packages packages) {
    public static final Linkage NONE = new Linkage(List.of(), List.of());

    public Linkage(List<Path> libraryPath, List<String> libraries) {
        this(libraryPath, libraries, List.of(), Packages.NONE);
    }
}

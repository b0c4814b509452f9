package dev.gatun.request;

import java.nio.file.Path;
import java.util.List;

/** What the linker is given: the folders of {@code -L}, and the names of {@code -l}. */
public record Linkage(List<Path> libraryPath, List<String> libraries) {
    public static final Linkage NONE = new Linkage(List.of(), List.of());
}

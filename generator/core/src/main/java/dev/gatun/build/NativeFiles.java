package dev.gatun.build;

import dev.gatun.request.Lists;
import java.nio.file.Path;
import java.util.List;

/**
 * What a classifier holds for one binding.
 *
 * @param libraries in load order, with the shim last
 * @param carried other files: stubs for native programs, and the library that Java 17 to 21 call through
 * @param notes the lines of {@code NAME.notes}, which the runtime's {@code NativeJar} describes
 */
public record NativeFiles(List<Path> libraries, List<Path> carried, List<String> notes) {
    public static NativeFiles of(List<Path> libraries) {
        return new NativeFiles(libraries, List.of(), List.of());
    }

    /** Adds libraries that the runtime extracts beside the others, and does not load. */
    public NativeFiles opening(List<Path> opened) {
        List<String> more =
                opened.stream().map(file -> "opened " + file.getFileName()).toList();
        return new NativeFiles(Lists.union(opened, libraries), carried, Lists.union(notes, more));
    }

    public NativeFiles carrying(Path file) {
        return new NativeFiles(libraries, Lists.union(carried, List.of(file)), notes);
    }
}

package dev.gatun.build;

import java.nio.file.Path;
import java.util.List;

/**
 * What a classifier holds for one binding.
 *
 * @param libraries in load order, with the shim last
 * @param carried files for native programs, which Java never loads
 * @param notes the lines of {@code NAME.notes}, which the runtime's {@code NativeJar} describes
 */
public record NativeFiles(List<Path> libraries, List<Path> carried, List<String> notes) {
    public static NativeFiles of(List<Path> libraries) {
        return new NativeFiles(libraries, List.of(), List.of());
    }
}

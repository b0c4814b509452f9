package dev.gatun.toolchain;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** One shared library to link. Every path is absolute. */
public record LinkJob(List<Path> objects, Path library, List<Path> libraryPath, List<String> libraries) {
    /** Returns whether a library is given as a file: one that the machine which runs the result has its own copy of. */
    public static boolean isInstalled(String library) {
        return new File(library).isAbsolute();
    }
}

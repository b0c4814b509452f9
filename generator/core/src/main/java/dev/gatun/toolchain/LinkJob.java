package dev.gatun.toolchain;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * One shared library to link. Every path is absolute.
 *
 * @param usesInstalledLibraries whether it will be loaded with libraries of the user's machine, of another version perhaps
 */
public record LinkJob(
        List<Path> objects,
        Path library,
        List<Path> libraryPath,
        List<String> libraries,
        boolean usesInstalledLibraries) {
    public LinkJob(List<Path> objects, Path library, List<Path> libraryPath, List<String> libraries) {
        this(objects, library, libraryPath, libraries, false);
    }

    /** Returns whether a library is given as a file: one that the machine which runs the result has its own copy of. */
    public static boolean isInstalled(String library) {
        return new File(library).isAbsolute();
    }
}

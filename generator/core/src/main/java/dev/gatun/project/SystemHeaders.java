package dev.gatun.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The part of the system's include folders that a build depends on. Installing another package changes none of it. */
final class SystemHeaders {
    private SystemHeaders() {}

    /**
     * Returns the headers that the last build read, and the same names in every root, since one could hide another. The
     * reader and the compiler each leave a stamp in the work folder: a digest, and then the files that they read.
     */
    static Set<Path> usedBy(Path workFolder, List<Path> roots) throws IOException {
        Set<Path> read = new TreeSet<>();
        for (Path stamp : stamps(workFolder)) {
            Files.readAllLines(stamp).stream()
                    .skip(1)
                    .map(Path::of)
                    .filter(file -> !file.startsWith(workFolder))
                    .forEach(read::add);
        }
        Set<Path> used = new TreeSet<>(read);
        for (Path file : read) {
            roots.stream()
                    .filter(file::startsWith)
                    .map(root -> root.relativize(file))
                    .forEach(name -> roots.forEach(root -> used.add(root.resolve(name))));
        }
        return used;
    }

    private static List<Path> stamps(Path workFolder) throws IOException {
        if (Files.notExists(workFolder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(workFolder)) {
            return files.filter(file -> file.toString().endsWith(".stamp")).toList();
        }
    }
}

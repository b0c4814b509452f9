package dev.gatun.project;

import dev.gatun.cache.Namesakes;
import dev.gatun.cache.Stamp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The part of the system's include folders that a build depends on. Installing another package changes none of it. */
final class SystemHeaders {
    private SystemHeaders() {}

    /** Returns the headers that the reader and the compiler last read, and those that could hide them. */
    static Set<Path> usedBy(Path workFolder, List<Path> roots) throws IOException {
        Set<Path> used = new TreeSet<>();
        for (Stamp stamp : Stamp.allIn(workFolder)) {
            stamp.filesRead().stream()
                    .filter(file -> !file.startsWith(workFolder))
                    .forEach(used::add);
        }
        used.addAll(Namesakes.of(used, roots));
        return used;
    }
}

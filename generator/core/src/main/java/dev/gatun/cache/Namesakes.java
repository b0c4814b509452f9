package dev.gatun.cache;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** A result is stale too when a new header hides one that it read, as {@code a/x.h} hides {@code b/x.h} in {@code -Ia -Ib}. */
public final class Namesakes {
    private Namesakes() {}

    /** Returns each path where a header that is in one of the folders would be in any of them, whether it exists or not. */
    public static List<Path> of(Collection<Path> headers, List<Path> folders) {
        return headers.stream()
                .map(Path::normalize)
                .flatMap(header -> folders.stream().filter(header::startsWith).map(folder -> folder.relativize(header)))
                .distinct()
                .flatMap(name -> folders.stream().map(folder -> folder.resolve(name)))
                .toList();
    }
}

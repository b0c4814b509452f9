package dev.gatun.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A result in the user's cache. Its name is its fingerprint, so it is current if it exists. */
public record CachedFile(Path path) {
    public static CachedFile of(Path cache, Fingerprint fingerprint, String extension) {
        return new CachedFile(cache.resolve("support").resolve(fingerprint.finish() + "." + extension));
    }

    public boolean exists() {
        return Files.isRegularFile(path);
    }

    /** Copies the file if there is one, and returns whether there was. */
    public boolean copyTo(Path target) throws IOException {
        if (!exists()) {
            return false;
        }
        Files.copy(path, target, StandardCopyOption.REPLACE_EXISTING);
        return true;
    }

    /** Writes it if it can. A cache that was filled beforehand may be read-only, which costs only time. */
    public void offer(byte[] contents) {
        try {
            write(contents);
        } catch (IOException _) {
            // It is made again next time.
        }
    }

    /** The file appears by a rename, so builds can run side by side. */
    public void write(byte[] contents) throws IOException {
        Path partial = Files.createTempFile(Files.createDirectories(path.resolveSibling("")), "", ".partial");
        Files.move(Files.write(partial, contents), path, StandardCopyOption.ATOMIC_MOVE);
    }
}

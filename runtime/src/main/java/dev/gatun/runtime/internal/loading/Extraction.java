package dev.gatun.runtime.internal.loading;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Keeps a file of the cache equal to its content. A small file is compared at every start. A large one is stamped with
 * a time that follows from its size, and compared only if a later write has changed either.
 */
record Extraction(Content content, Path file) {
    private static final long LARGE = 4 << 20;

    /** A file appears whole or not at all, so processes may race. */
    void run() throws IOException {
        if (isIntact()) {
            return;
        }
        Files.createDirectories(file.resolveSibling(""));
        // Not Files.createTempFile: on Windows its SecureRandom first lists the network adapters, which crashes wine.
        Path partial =
                file.resolveSibling("partial" + ThreadLocalRandom.current().nextLong() + ".tmp");
        try (InputStream bytes = content.open()) {
            if (Files.copy(bytes, partial) > LARGE) {
                // After a power cut, the stamp must not vouch for bytes that never reached the disk.
                try (FileChannel written = FileChannel.open(partial, WRITE)) {
                    written.force(false);
                }
                stamp(partial);
            }
            Files.move(partial, file, ATOMIC_MOVE);
        } catch (IOException e) {
            // Windows refuses to replace the copy that the winner of a race has loaded.
            if (!isIntact()) {
                throw e;
            }
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private boolean isIntact() throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return false;
        }
        long size = Files.size(file);
        if (size > LARGE && file.toFile().lastModified() == stampOf(size)) {
            return true;
        }
        boolean intact = content.isIn(file);
        if (intact && size > LARGE) {
            stamp(file);
        }
        return intact;
    }

    /** A file that cannot be stamped is only compared again next time. */
    private static void stamp(Path file) throws IOException {
        boolean unused = file.toFile().setLastModified(stampOf(Files.size(file)));
    }

    /** Returns a time in the years after 2001, in even seconds, which every file system can store. */
    private static long stampOf(long size) {
        return (1_000_000_000 + size % 99_999_989 * 2) * 1000;
    }
}

package dev.gatun.clang;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** The folder that Gatun keeps between runs. Anything in it can be made again. */
public final class UserCache {
    private UserCache() {}

    /** Returns {@code GATUN_CACHE}, or else {@code ~/.cache/gatun} with {@code ~} as a shell script would see it. */
    public static Path folder(Map<String, String> environment) {
        String chosen = environment.getOrDefault("GATUN_CACHE", "");
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        return (chosen.isEmpty() ? Path.of(home, ".cache", "gatun") : Path.of(chosen)).toAbsolutePath();
    }

    /** Stores a file if it can. A cache that was filled beforehand may be read-only, which costs only time. */
    public static void offer(Path file, byte[] contents) {
        try {
            store(file, contents);
        } catch (IOException _) {
            // It is made again next time.
        }
    }

    /** Writes a file of the cache. It appears by a rename, so builds can run side by side. */
    public static void store(Path file, byte[] contents) throws IOException {
        Path partial = Files.createTempFile(Files.createDirectories(file.resolveSibling("")), "", ".partial");
        Files.move(Files.write(partial, contents), file, StandardCopyOption.ATOMIC_MOVE);
    }
}

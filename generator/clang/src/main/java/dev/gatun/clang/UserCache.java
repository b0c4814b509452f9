package dev.gatun.clang;

import java.nio.file.Path;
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
}

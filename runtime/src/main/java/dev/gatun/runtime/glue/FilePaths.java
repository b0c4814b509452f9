package dev.gatun.runtime.glue;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** {@code std::filesystem::path}, as UTF-8. The C++ half is in {@code paths.hpp}. */
public final class FilePaths {
    private FilePaths() {}

    public static long toWord(Library library, Frame frame, Path path) {
        // Only the default file system has paths that C++ can open, and only it has files.
        return frame.string(path.toFile().getPath());
    }

    public static Path fromWord(Library library, long block, @Nullable Object... sources) {
        return Path.of(Results.string(block));
    }
}

package dev.gatun.tests.platforms;

import dev.gatun.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;

/** The checkout that these tests run in. */
public final class Repository {
    /** Tests run in their module's folder. */
    public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    private Repository() {}

    /** Copies what a clone would hold of one folder, with any changes not yet committed, and returns the copy. */
    static Path copy(String folder, Path to) throws IOException {
        Path from = ROOT.resolve(folder);
        String names = Run.of(List.of("git", "-C", from, "ls-files", "-z", "-co", "--exclude-standard"), Map.of())
                .output();
        for (String name : names.split("\0", 0)) {
            if (Files.exists(from.resolve(name))) {
                Files.createDirectories(to.resolve(name).getParent());
                Files.copy(from.resolve(name), to.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        return to;
    }
}

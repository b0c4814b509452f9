package dev.gatun.build;

import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.Toolchain;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a vendor's SDK, such as one for GPUs, changes in a native build. Each default changes nothing. */
public interface Sdk {
    Sdk NONE = new Sdk() {};

    /** Returns the command for a source file that is in the SDK's own language, and otherwise nothing. */
    default Optional<Command> compileCommand(CompileJob job, Toolchain toolchain) {
        return Optional.empty();
    }

    /**
     * Returns whether the result needs libraries that the user's machine must have, and so may fail to load there. Then
     * a library that cannot be bundled is no error, and the runtime can fall back on the platform's plain build.
     */
    default boolean usesInstalledLibraries() {
        return false;
    }

    /** Returns more folders to search when an error message looks for a library that the user forgot to link. */
    default List<Path> libraryFolders() {
        return List.of();
    }
}

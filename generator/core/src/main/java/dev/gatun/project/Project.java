package dev.gatun.project;

import dev.gatun.cuda.CudaMode;
import dev.gatun.toolchain.Platform;
import java.nio.file.Path;
import java.util.List;

/**
 * What a build tool asks for.
 *
 * @param presets their sources
 * @param classPath the project's dependencies, which hold the presets that these inherit
 * @param apiFolder holds each preset's {@code NAME.api}
 * @param buildFolder holds intermediate files, and is never an input
 * @param sourceFolder receives the generated sources and resources, and nothing else may be in it
 * @param nativeFolder the root of a class path that receives the libraries
 */
public record Project(
        List<Path> presets,
        List<Path> classPath,
        List<Path> includePath,
        List<Path> libraryPath,
        Platform platform,
        CudaMode cuda,
        Headers headers,
        boolean buildsNative,
        Path apiFolder,
        Path buildFolder,
        Path sourceFolder,
        Path nativeFolder) {

    /** What the headers are to the API file. */
    public enum Headers {
        /** They must agree with it. */
        CHECK,
        /** They replace this platform's part of it, unless that would break programs. */
        UPDATE,
        /** They replace it even then. */
        UPDATE_BREAKING,
        /** They are not read. */
        IGNORE
    }

    Path apiFile(String name) {
        return apiFolder.resolve(name + ".api");
    }

    Path workFolder() {
        return buildFolder.resolve("gatun");
    }
}

package dev.gatun.project;

import dev.gatun.cuda.CudaMode;
import dev.gatun.pipeline.CommittedApi;
import dev.gatun.toolchain.Platform;
import java.nio.file.Path;
import java.util.List;

/**
 * What a build tool asks for.
 *
 * @param presets their sources
 * @param classPath the project's dependencies, which hold the presets that these inherit
 * @param headers what they are to the API files
 * @param release the oldest Java that is to run the classes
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
        CommittedApi.Mode headers,
        Goal goal,
        int release,
        Path apiFolder,
        Path buildFolder,
        Path sourceFolder,
        Path nativeFolder) {

    public enum Goal {
        /** The Java sources and the native libraries. */
        BINDINGS,
        JAVA_ONLY,
        /** Only the API files, on all their platforms. */
        UPDATE_ALL
    }

    boolean buildsNative() {
        return goal == Goal.BINDINGS;
    }

    Path apiFile(String name) {
        return apiFolder.resolve(name + ".api");
    }

    Path workFolder() {
        return buildFolder.resolve("gatun");
    }
}

package dev.gatun.project;

import dev.gatun.cuda.CudaMode;
import dev.gatun.pipeline.ApiUpdate;
import dev.gatun.pipeline.CommittedApi;
import dev.gatun.request.BindRequest;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a build tool asks for.
 *
 * @param presets their sources
 * @param classPath the project's dependencies, which hold the presets that these inherit
 * @param platform the target, unless there are {@code platforms}. Then it is the one that the folders are named for
 * @param headers what they are to the API files
 * @param release the oldest Java that is to run the classes
 * @param apiFolder holds each preset's {@code NAME.api}
 * @param buildFolder holds intermediate files, and is never an input
 * @param sourceFolder receives the generated sources and resources, and nothing else may be in it
 * @param nativeFolder the root of a class path that receives the libraries
 * @param classFolders what the project's own jar is made of
 * @param nativeJars holds classifier jars that other machines have built
 */
public record Project(
        List<Path> presets,
        List<Path> classPath,
        List<Path> includePath,
        List<Path> libraryPath,
        Platform platform,
        List<Platform> platforms,
        CudaMode cuda,
        CommittedApi.Mode headers,
        Goal goal,
        int release,
        Path apiFolder,
        Path buildFolder,
        Path sourceFolder,
        Path nativeFolder,
        List<Path> classFolders,
        Optional<Path> nativeJars) {

    public enum Goal {
        /** The Java sources and the native libraries. */
        BINDINGS,
        JAVA_ONLY,
        /** Only the API files, on all their platforms. */
        UPDATE_ALL,
        /** The classifier jars and the module descriptors, of what has been built. */
        PACKAGE
    }

    List<Platform> targets() {
        return platforms.isEmpty() ? List.of(platform) : platforms;
    }

    /** Returns the part of the build that is for one target. */
    Project on(Platform target, CommittedApi.Mode mode, Goal wanted, Path sources) {
        return new Project(
                presets,
                classPath,
                ApiUpdate.pathsFor(target, includePath, platform),
                ApiUpdate.pathsFor(target, libraryPath, platform),
                target,
                platforms,
                cuda,
                mode,
                wanted,
                release,
                apiFolder,
                buildFolder,
                sources,
                nativeFolder,
                classFolders,
                nativeJars);
    }

    /** Returns the classifier jar that another machine has built for a target. */
    Optional<Path> builtElsewhere(Platform target) throws IOException {
        if (nativeJars.isEmpty()) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.walk(nativeJars.get())) {
            List<Path> found = files.filter(file -> file.toString().endsWith("-" + target.classifier() + ".jar"))
                    .toList();
            if (found.size() > 1) {
                throw new InputException(
                        "there are several jars for " + target.classifier() + ": " + found + ". Keep one");
            }
            return found.stream().findFirst();
        }
    }

    boolean buildsNative() {
        return goal == Goal.BINDINGS;
    }

    Path apiFile(String name) {
        return apiFolder.resolve(name + ".api");
    }

    Path workFolderOf(BindRequest request) {
        return workFolder().resolve(request.name() + "-" + request.classifier());
    }

    Path workFolder() {
        return buildFolder.resolve("gatun");
    }
}

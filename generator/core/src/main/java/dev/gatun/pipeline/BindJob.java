package dev.gatun.pipeline;

import dev.gatun.cuda.Cuda;
import dev.gatun.cuda.CudaMode;
import dev.gatun.cuda.CudaPlan;
import dev.gatun.locate.Locator;
import dev.gatun.model.Api;
import dev.gatun.preset.Preset;
import dev.gatun.request.BindRequest;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One library for the pipeline to bind.
 *
 * @param optional the libraries that a stub can stand in for
 * @param inherited given the APIs that this run has made so far, returns those whose classes this one reuses
 */
public record BindJob(BindRequest request, List<OptionalLibrary> optional, UnaryOperator<List<Api>> inherited) {
    /** Returns a job that flags describe, and no preset. */
    public static BindJob of(BindRequest request) {
        return new BindJob(request, List.of(), _ -> List.of());
    }

    /** Finds the library, and decides what of it is real. */
    CudaPlan plan(CudaMode cuda, WorkFolders folders, Reporter reporter) throws IOException {
        BindRequest found =
                Locator.complete(request, folders.workFolder(request), () -> folders.keptFolder(request), reporter);
        return CudaPlan.of(found, optional, cuda);
    }

    /** Returns a preset's job. The folders are searched before its own. */
    public static BindJob of(
            Preset preset,
            Platform platform,
            CudaMode cuda,
            List<Path> includePath,
            List<Path> libraryPath,
            Reporter reporter) {
        Platform target = preset.hasExtensionOf(Cuda.PLATFORM) ? cuda.target(platform) : platform;
        BindRequest request = preset.request(target, includePath, libraryPath, reporter);
        return new BindJob(request, preset.optionalLibraries(request), preset::inheritedApis);
    }
}

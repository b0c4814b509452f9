package dev.gatun.pipeline;

import dev.gatun.cuda.Cuda;
import dev.gatun.cuda.CudaMode;
import dev.gatun.model.Api;
import dev.gatun.preset.Preset;
import dev.gatun.request.BindRequest;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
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

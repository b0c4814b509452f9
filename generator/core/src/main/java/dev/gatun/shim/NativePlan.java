package dev.gatun.shim;

import dev.gatun.build.LibraryBundle;
import dev.gatun.build.NativeFiles;
import dev.gatun.cuda.CudaLibraries;
import dev.gatun.cuda.CudaMode;
import dev.gatun.cuda.Verdict;
import dev.gatun.model.Api;
import dev.gatun.model.ApiFile;
import dev.gatun.request.BindRequest;
import dev.gatun.request.InputException;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How one binding's native side is built: against the real CUDA, against stubs, or with no thought of either.
 *
 * @param request with what was found of CUDA added, or with its {@code .cu} files left out
 * @param stubbed none in a build for CUDA
 */
public record NativePlan(BindRequest request, List<OptionalLibrary> stubbed, List<Verdict> verdicts) {
    static final String CUDA = Platform.LINUX_X86_64_CUDA.classifier();

    public record Built(ShimBuilder.Built shim, NativeFiles files) {}

    public static NativePlan of(BindRequest asked, List<OptionalLibrary> optional, CudaMode mode) {
        if (asked.classifier().equals(CUDA)) {
            CudaLibraries.Found found = new CudaLibraries(asked, System.getenv()).libraries(optional);
            return new NativePlan(found.request(), List.of(), found.verdicts());
        }
        List<Path> sources = asked.sources().stream()
                .filter(source -> !CudaLibraries.needsNvcc(source))
                .toList();
        if (sources.size() < asked.sources().size() && optional.stream().allMatch(OptionalLibrary::isSeparate)) {
            throw new InputException(".cu files compile only for " + CUDA + ". Build for that, or have a preset name"
                    + " the headers that declare their functions in @Stubbable(headers = ...).");
        }
        BindRequest request = asked.compiling(asked.headers(), sources, asked.includePath());
        if (mode != CudaMode.OFF && optional.stream().anyMatch(OptionalLibrary::isSeparate)) {
            request = new CudaLibraries(request, System.getenv()).headers(optional);
        }
        String why = "because " + (mode == CudaMode.OFF ? "gatun.cuda is off" : asked.classifier() + " is not " + CUDA);
        return new NativePlan(
                request,
                optional,
                optional.stream()
                        .map(library -> new Verdict(library.label(), Verdict.Kind.STUBBED, why))
                        .toList());
    }

    /** Says what is real and what is stubbed, or fails if something that must be real is missing. */
    public static void announce(List<NativePlan> plans, Reporter reporter) {
        Verdict.announce(plans.stream().flatMap(plan -> plan.verdicts.stream()).toList(), reporter);
        plans.forEach(plan -> CudaLibraries.requireCompiler(plan.request, System.getenv()));
    }

    /** Returns the API in a file, if all of it is stubbed here and was read for CUDA only. Then no header is needed. */
    public Optional<Api> apiWithoutHeaders(Path file) throws IOException {
        if (stubbed.stream().noneMatch(library -> library.isOwn() && library.isWholeBinding())
                || Files.notExists(file)) {
            return Optional.empty();
        }
        return Optional.of(ApiFile.read(file))
                .filter(api ->
                        api.platforms().contains(CUDA) && !api.platforms().contains(request.classifier()));
    }

    /** Builds the stubs, if any, and the shim. */
    public Built build(ShimInput input, List<Api> inherited, Path work, Reporter reporter) throws IOException {
        if (!stubbed.isEmpty()) {
            return new StubbedBuild(request, work.toAbsolutePath(), reporter).build(input, inherited, stubbed);
        }
        ShimBuilder.Built shim = ShimBuilder.build(input, request, work.toAbsolutePath(), reporter);
        List<String> needs =
                request.classifier().equals(CUDA) ? LibraryBundle.leftToTheMachine(shim.libraries()) : List.of();
        if (!needs.isEmpty()) {
            reporter.info("Not bundled, so " + request.name() + " loads only where they are installed: "
                    + String.join(", ", needs));
        }
        return new Built(
                shim,
                new NativeFiles(
                        shim.libraries(),
                        List.of(),
                        needs.stream().map(soname -> "needs " + soname).toList()));
    }
}

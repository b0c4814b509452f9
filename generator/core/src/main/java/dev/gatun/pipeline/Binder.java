package dev.gatun.pipeline;

import dev.gatun.build.Folders;
import dev.gatun.build.Jars;
import dev.gatun.build.JavaBuild;
import dev.gatun.build.OutputFolder;
import dev.gatun.build.RuntimeJars;
import dev.gatun.cpp.Unbound;
import dev.gatun.cuda.CudaMode;
import dev.gatun.map.Binding;
import dev.gatun.model.Api;
import dev.gatun.model.ApiFile;
import dev.gatun.request.BindRequest;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import dev.gatun.shim.NativePlan;
import dev.gatun.shim.ShimInput;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Turns headers into jars. */
public final class Binder {
    private Binder() {}

    /**
     * What a preset brings besides its request.
     *
     * @param jars of the inherited presets, to compile against and to copy beside the output
     * @param sources to compile into the jar, by their place under the source root
     */
    public record Extras(
            List<Api> inherited, List<Path> jars, Map<Path, Path> sources, List<OptionalLibrary> optional) {
        public static final Extras NONE = new Extras(List.of(), List.of(), Map.of(), List.of());
    }

    /** Runs every stage, and changes {@code out} only if they all succeed. */
    public static void bind(BindRequest asked, Extras extras, Path out, Reporter reporter) {
        NativePlan plan = NativePlan.of(asked, extras.optional(), CudaMode.AUTO);
        NativePlan.announce(List.of(plan), reporter);
        BindRequest request = plan.request();
        try (OutputFolder output = OutputFolder.open(out, request.name())) {
            Path staging = output.staging();
            Path work = output.work();

            EarlierApi earlier = EarlierApi.at(out.resolve(request.name() + ".api"));
            Binding binding = ReadStage.read(request, extras.inherited(), earlier.api(), work, reporter);
            Path apiFile = Files.writeString(
                    staging.resolve(request.name() + ".api"), ApiFile.write(earlier.updatedWith(binding.api())));
            Api api = ApiFile.read(apiFile);

            reporter.step("Compiling " + request.name() + " for " + request.classifier());
            JavaSources.write(api, binding.comments(), staging.resolve("src"));
            for (Map.Entry<Path, Path> source : extras.sources().entrySet()) {
                Files.copy(
                        source.getValue(),
                        Folders.withParent(staging.resolve("src").resolve(source.getKey())));
            }
            List<Path> runtime = new ArrayList<>(RuntimeJars.locate(Platform.parse(request.classifier())));
            runtime.addAll(extras.jars());
            var classes = CompletableFuture.runAsync(
                    () -> JavaBuild.compile(staging.resolve("src"), work.resolve("classes"), runtime));
            NativePlan.Built built;
            try {
                built = plan.build(new ShimInput(api, Optional.of(binding)), extras.inherited(), work, reporter);
            } finally {
                classes.exceptionally(reportedBelow -> null).join();
            }
            classes.join();

            Jars.writeClasses(request, work.resolve("classes"), staging);
            Jars.writeNative(request, built.files(), staging);
            for (Path jar : runtime) {
                // An inherited output folder has the runtime's jars too, and perhaps this binding's old ones.
                if (Files.notExists(staging.resolve(jar.getFileName()))) {
                    Files.copy(jar, staging.resolve(jar.getFileName()));
                }
            }
            Summary summary = new Summary(binding, built.shim());
            Files.write(
                    staging.resolve(request.name() + ".unbound.txt"),
                    summary.unbound().stream().map(Unbound::report).toList());
            output.publish();
            earlier.reportChanges(binding.api(), reporter);
            reporter.info(summary.text(out.resolve(request.name() + ".unbound.txt")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.gatun.cli;

import dev.gatun.build.Folders;
import dev.gatun.cuda.CudaMode;
import dev.gatun.pipeline.ApiUpdate;
import dev.gatun.request.InputException;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code gatun update}. */
@Command(
        name = "update",
        preprocessor = PackageFlags.OfCompilers.class,
        description = "Reads the headers again for every platform in NAME.api, reports the changes and rewrites the "
                + "file. It builds nothing.",
        footer = {
            "  gatun update shapes.hpp --package shapes --name shapes --out build",
            "  gatun update --preset src/shapes/presets/shapes.java --out . --accept-breaking"
        })
final class UpdateCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private BindFlags flags = new BindFlags();

    @Mixin
    private PresetFlags preset = new PresetFlags();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder that has NAME.api. Default: target/gatun/NAME.")
    private @Nullable Path out;

    @Option(names = "--accept-breaking", description = "Rewrite the file even if the changes break programs.")
    private boolean acceptBreaking;

    @Override
    public Integer call() throws IOException {
        Reporter reporter = new ConsoleReporter(spec.commandLine().getErr());
        ApiUpdate.Library library = platform -> preset.load(
                        flags,
                        platform,
                        paths -> ApiUpdate.pathsFor(platform, paths, Platform.host()),
                        spec.commandLine(),
                        reporter)
                .job();
        String name = library.on(Platform.host()).request().name();
        Path folder = BindCommand.folderOf(out, name);
        if (!Files.isRegularFile(folder.resolve(name + ".api"))) {
            throw new InputException(
                    folder.resolve(name + ".api") + " does not exist: bind first, or name its folder with --out");
        }
        Path work = Files.createTempDirectory("gatun-update");
        try {
            Optional<String> acceptance =
                    acceptBreaking ? Optional.empty() : Optional.of("the same command with --accept-breaking");
            new ApiUpdate(folder, folder, _ -> work, CudaMode.AUTO, acceptance, reporter)
                    .run(List.of(library), List.of());
        } finally {
            Folders.delete(work);
        }
        return 0;
    }
}

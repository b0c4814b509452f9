package dev.gatun.cli;

import dev.gatun.build.Folders;
import dev.gatun.cuda.CudaMode;
import dev.gatun.model.Api;
import dev.gatun.pipeline.BindJob;
import dev.gatun.pipeline.Binder;
import dev.gatun.preset.Preset;
import dev.gatun.preset.PresetCompiler;
import dev.gatun.request.InputException;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The flags that give {@code gatun bind} a preset class in place of headers. */
final class PresetFlags {
    @Option(
            names = "--preset",
            paramLabel = "Preset.java",
            description =
                    "A preset class that says what to bind. It replaces the headers and the flags that describe the "
                            + "library, except -I and -L.")
    private @Nullable Path source;

    @Option(
            names = "--inherit",
            paramLabel = "JAR|DIR",
            description = "The jar, or the output folder, of a preset that this preset inherits.")
    private List<Path> inherited = new ArrayList<>();

    record Loaded(BindJob job, Binder.Extras extras) {}

    /** Returns the library that the preset describes, or else the other flags. {@code folders} adapts those of -I and -L. */
    Loaded load(
            BindFlags flags,
            Platform platform,
            UnaryOperator<List<Path>> folders,
            CommandLine command,
            Reporter reporter)
            throws IOException {
        if (source == null && inherited.isEmpty()) {
            return new Loaded(BindJob.of(flags.toRequest(platform, folders, command)), Binder.Extras.NONE);
        }
        flags.requireOnlyPaths(command);
        return load(platform, folders.apply(flags.includePath()), folders.apply(flags.libraryPath()), reporter);
    }

    private Loaded load(Platform platform, List<Path> includePath, List<Path> libraryPath, Reporter reporter)
            throws IOException {
        if (source == null) {
            throw new InputException("--inherit only supplies what a preset inherits: add --preset");
        }
        List<Path> jars = jars();
        Path classes = Files.createTempDirectory("gatun-preset");
        try {
            List<Preset> presets = PresetCompiler.compile(List.of(source), jars, classes);
            if (presets.size() > 1) {
                throw new InputException(source + " holds several presets: give each a file of its own");
            }
            Preset preset = presets.getFirst();
            Path place =
                    Path.of("", preset.type().getPackageName().split("\\.", -1)).resolve(source.getFileName());
            BindJob job = BindJob.of(preset, platform, CudaMode.AUTO, includePath, libraryPath, reporter);
            // Asked now, while the preset's classes exist.
            List<Api> apis = job.inherited().apply(List.of());
            return new Loaded(
                    new BindJob(job.request(), job.optional(), _ -> apis),
                    new Binder.Extras(jars, Map.of(place, source), helperSources(job, source, place)));
        } finally {
            Folders.delete(classes);
        }
    }

    /** The source of a class that the bindings use is beside the preset, or in its package's folder of the same tree. Otherwise a jar must have it. */
    private static Map<Path, Path> helperSources(BindJob job, Path preset, Path presetPlace) {
        Path file = preset.toAbsolutePath();
        Map<Path, Path> sources = new HashMap<>();
        for (String type : job.request().options().edits().stream()
                .flatMap(edit -> edit.usersClass().stream())
                .toList()) {
            Path place = Path.of(type.replace('.', '/') + ".java");
            Stream.of(
                            file.resolve("../".repeat(presetPlace.getNameCount()))
                                    .resolve(place)
                                    .normalize(),
                            file.resolveSibling(place.getFileName()))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .ifPresent(found -> addWithNeighbours(place, found, file, sources));
        }
        return sources;
    }

    /** Adds a source, and those beside it whose classes it names. */
    private static void addWithNeighbours(Path place, Path source, Path preset, Map<Path, Path> sources) {
        if (source.normalize().equals(preset.normalize()) || sources.putIfAbsent(place, source) != null) {
            return;
        }
        try {
            Stream.of(Files.readString(source).split("\\W+", -1))
                    .map(word -> word + ".java")
                    .distinct()
                    .filter(name -> Files.isRegularFile(source.resolveSibling(name)))
                    .forEach(name -> addWithNeighbours(
                            place.resolveSibling(name), source.resolveSibling(name), preset, sources));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Path> jars() throws IOException {
        List<Path> jars = new ArrayList<>();
        for (Path path : inherited) {
            if (Files.notExists(path)) {
                throw new InputException(path + " does not exist: check --inherit");
            }
            try (Stream<Path> files = Files.walk(path, 1)) {
                files.filter(file -> file.toString().endsWith(".jar")).sorted().forEach(jars::add);
            }
        }
        return jars;
    }
}

package dev.gatun.pipeline;

import dev.gatun.build.Folders;
import dev.gatun.build.Jars;
import dev.gatun.build.JavaBuild;
import dev.gatun.build.NativePlan;
import dev.gatun.build.OutputFolder;
import dev.gatun.build.RuntimeJars;
import dev.gatun.preset.PartialCompiler;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Lists;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * The output of {@code gatun bind}: one library's jars and sources, and the jars that they need to run.
 *
 * @param shown the folder as the user named it
 * @param release the oldest Java that is to run the classes
 */
record JarOutput(Path shown, OutputFolder folder, Binder.Extras extras, int release, Reporter reporter)
        implements Output {

    @Override
    public boolean wantsNatives() {
        return true;
    }

    @Override
    public boolean isUpToDate(List<NativePlan> plans) {
        return false;
    }

    @Override
    public Path workFolder(BindRequest request) {
        return folder.work();
    }

    @Override
    public Path keptFolder(BindRequest request) throws IOException {
        return folder.keptWork(request.classifier());
    }

    @Override
    public Path earlierFolder(BindRequest request) {
        return folder.earlierWork(request.classifier());
    }

    @Override
    public CompletableFuture<?> startJava(BindRequest request, JavaSources java, Path work) throws IOException {
        Path sources = folder.staging().resolve("src");
        java.writeTo(sources);
        for (Map.Entry<Path, Path> helper : extras.helpers().entrySet()) {
            Files.copy(helper.getValue(), Folders.withParent(sources.resolve(helper.getKey())));
        }
        List<Path> classPath = dependencies(request, java);
        return CompletableFuture.runAsync(() -> {
            new JavaBuild(work.resolve("java"), classPath, release).compile(sources, classes());
            extras.sources().forEach((place, preset) -> addPreset(preset, sources.resolve(place), classPath));
        });
    }

    /** Its own methods may have been written for JavaCPP's classes, and the bindings do not need them. */
    private void addPreset(Path preset, Path copy, List<Path> classPath) {
        try {
            Files.copy(preset, Folders.withParent(copy));
            String errors = PartialCompiler.compile(
                            List.of(preset), Lists.union(classPath, List.of(classes())), classes(), release)
                    .errors();
            if (!errors.isEmpty()) {
                reporter.warn("The jar lacks some members of " + preset.getFileName() + ", because " + errors);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void publish(List<BoundLibrary> libraries) throws IOException {
        Path staging = folder.staging();
        for (BoundLibrary library : libraries) {
            BindRequest request = library.request();
            Jars.writeClasses(request, classes(), dependencies(request, library.java()), staging);
            Jars.writeNative(library.plan(), library.natives().orElseThrow().files(), staging);
            library.natives()
                    .orElseThrow()
                    .copySymbols(staging.resolve("symbols").resolve(request.classifier()));
            for (Path jar : dependencies(request, library.java())) {
                // An inherited output folder has the runtime's jars too, and perhaps this binding's old ones.
                if (Files.notExists(staging.resolve(jar.getFileName()))) {
                    Files.copy(jar, staging.resolve(jar.getFileName()));
                }
            }
            library.summary()
                    .orElseThrow()
                    .writeReport(staging.resolve(unboundReport(request).getFileName()));
        }
        folder.publish();
    }

    @Override
    public Path unboundReport(BindRequest request) {
        return shown.resolve(request.name() + ".unbound.txt");
    }

    private Path classes() {
        return folder.work().resolve("classes");
    }

    private List<Path> dependencies(BindRequest request, JavaSources java) {
        List<Path> runtime = RuntimeJars.locate(Platform.parse(request.classifier()));
        return Lists.union(
                java.showNullness() ? Lists.union(runtime, List.of(RuntimeJars.jspecify())) : runtime, extras.jars());
    }
}

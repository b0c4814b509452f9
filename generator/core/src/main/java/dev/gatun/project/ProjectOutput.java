package dev.gatun.project;

import com.google.gson.Gson;
import dev.gatun.build.Folders;
import dev.gatun.build.Jars;
import dev.gatun.build.NativePlan;
import dev.gatun.cache.Stamp;
import dev.gatun.cuda.Cuda;
import dev.gatun.pipeline.BoundLibrary;
import dev.gatun.pipeline.JavaSources;
import dev.gatun.pipeline.Output;
import dev.gatun.pipeline.Summary;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Lists;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Folders of sources and libraries that a build tool compiles and packs, and a stamp of what they were made from. */
final class ProjectOutput implements Output {
    private final Project project;
    private final Reporter reporter;
    private final Stamp stamp;
    private final Path watched;

    /** Taken before the build, so that a header edited meanwhile is noticed by the next one. */
    private @Nullable Snapshot inputs;

    ProjectOutput(Project project, Reporter reporter) {
        this.project = project;
        this.reporter = reporter;
        stamp = Stamp.of(
                project.workFolder().resolve("bindings-" + project.platform().classifier()));
        watched = project.workFolder().resolve("watched.json");
    }

    @Override
    public boolean wantsNatives() {
        return project.buildsNative();
    }

    @Override
    public boolean isUpToDate(List<NativePlan> plans) throws IOException {
        inputs = Survey.ofInputs(project, plans);
        Snapshot all = inputs.and(Survey.ofOutputs(project, plans));
        if (stamp.isCurrent(all.fingerprint())) {
            writeWatched(all);
            reporter.info("The bindings for " + project.platform().classifier() + " are up to date.");
            return true;
        }
        stamp.delete();
        Files.deleteIfExists(watched);
        deleteStaleStamps();
        return false;
    }

    @Override
    public Path workFolder(BindRequest request) throws IOException {
        return Files.createDirectories(project.workFolderOf(request));
    }

    @Override
    public int release() {
        return project.release();
    }

    /** The build tool compiles the Java itself, from the sources that are published. */
    @Override
    public CompletableFuture<?> startJava(BindRequest request, JavaSources java, Path work) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void publish(List<BoundLibrary> libraries) throws IOException {
        if (project.buildsNative()) {
            publishNatives(libraries);
        }
        // A source that comes out the same keeps its time, so that the build tool need not compile it again.
        Path fresh = project.workFolder().resolve("sources");
        Folders.delete(fresh);
        libraries.forEach(library -> library.java().writeTo(fresh));
        Folders.replaceIfDifferent(project.sourceFolder(), fresh);
        Folders.delete(fresh);
        for (BoundLibrary library : libraries) {
            Optional<Summary> summary = library.summary();
            if (summary.isPresent()) {
                Path report = unboundReport(library.request());
                summary.get().writeReport(report);
                Files.writeString(
                        project.buildFolder().resolve(library.request().name() + ".summary.txt"),
                        summary.get().text(report) + "\n");
            }
        }
        List<NativePlan> plans = libraries.stream().map(BoundLibrary::plan).toList();
        Snapshot all = Objects.requireNonNull(inputs).and(Survey.ofOutputs(project, plans));
        // The survey has the headers as they are now, so one that was saved during the build must not count as built.
        if (!deleteStaleStamps()) {
            writeWatched(all);
            stamp.write(all.fingerprint());
        }
    }

    /** Returns whether there were any. */
    private boolean deleteStaleStamps() throws IOException {
        boolean any = false;
        for (Stamp each : Stamp.allIn(project.workFolder())) {
            if (!each.inputsAreCurrent()) {
                each.delete();
                any = true;
            }
        }
        return any;
    }

    /** Lists what the stamp covers, so that a build tool can see without starting the generator that none of it changed. */
    private void writeWatched(Snapshot snapshot) throws IOException {
        if (project.targets().size() == 1) {
            Files.writeString(watched, new Gson().toJson(snapshot.states()));
        } else {
            Files.deleteIfExists(watched);
        }
    }

    /**
     * Libraries that come out the same keep their times. Maven does not rewrite a jar that would not change, so newer
     * files would have it compress them again in every build.
     */
    private void publishNatives(List<BoundLibrary> libraries) throws IOException {
        Path fresh = project.workFolder().resolve("natives");
        Folders.delete(fresh);
        Set<String> folders = new TreeSet<>();
        for (BoundLibrary library : libraries) {
            Jars.layOutNative(library.plan(), library.natives().orElseThrow().files(), fresh);
            folders.add(library.plan().folder());
            library.natives()
                    .orElseThrow()
                    .copySymbols(project.buildFolder()
                            .resolve("symbols")
                            .resolve(library.request().classifier()));
        }
        for (String folder : folders) {
            Folders.replaceIfDifferent(project.nativeFolder().resolve(folder), fresh.resolve(folder));
            deleteOtherPlatformsBeside(project.nativeFolder().resolve(folder));
        }
        Folders.delete(fresh);
    }

    /** An earlier build for another target would otherwise end up in this one's jar. */
    private void deleteOtherPlatformsBeside(Path folder) throws IOException {
        for (Platform other : Lists.union(Platform.BASES, List.of(Cuda.PLATFORM))) {
            if (project.targets().stream().noneMatch(target -> target.base().equals(other.base()))) {
                Folders.delete(folder.resolveSibling(other.classifier()));
            }
        }
    }

    @Override
    public Path unboundReport(BindRequest request) {
        return project.buildFolder().resolve(request.name() + ".unbound.txt");
    }
}

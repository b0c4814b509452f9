package dev.gatun.pipeline;

import dev.gatun.cuda.CudaMode;
import dev.gatun.model.Api;
import dev.gatun.read.ParserMacros;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads the headers for every platform of each library's {@code NAME.api}, and updates those files. It builds nothing, and
 * changes no file unless all can be changed.
 *
 * @param reportFolder receives {@code NAME.changes.md}
 * @param acceptance the command that accepts breaking changes, or nothing if this one does
 */
public record ApiUpdate(
        Path apiFolder,
        Path reportFolder,
        WorkFolders folders,
        CudaMode cuda,
        Optional<String> acceptance,
        Reporter reporter) {
    /** Gives the job of one library for any platform. */
    public interface Library {
        BindJob on(Platform platform) throws IOException;
    }

    private record Update(ApiLock lock, Api api) {}

    /** Adds the {@code targets} to the platforms that each file has. */
    public void run(List<Library> libraries, List<Platform> targets) throws IOException {
        List<Update> updates = new ArrayList<>();
        for (Library library : libraries) {
            updates.add(read(library, targets, updates.stream().map(Update::api).toList()));
        }
        SharedPackages.requireDistinctTypes(updates.stream().map(Update::api).toList());
        List<ApiLock.Change> changes = new ArrayList<>();
        for (Update update : updates) {
            changes.add(update.lock().propose(update.api(), acceptance));
        }
        for (ApiLock.Change change : changes) {
            change.apply();
        }
    }

    private Update read(Library library, List<Platform> targets, List<Api> before) throws IOException {
        BindRequest first = library.on(targets.isEmpty() ? Platform.host() : targets.getFirst())
                .request();
        ApiLock lock = ApiLock.of(first, apiFolder, reportFolder, reporter);
        Api api = lock.locked();
        Set<String> platforms = new LinkedHashSet<>(api == null ? List.of() : api.platforms());
        for (Platform target : targets) {
            platforms.add(library.on(target).request().classifier());
        }
        for (String platform : platforms.isEmpty() ? Set.of(first.classifier()) : platforms) {
            BindJob job = library.on(Platform.parse(platform));
            BindRequest planned = job.plan(cuda, folders, reporter).natives().request();
            BindRequest request = ParserMacros.dropIfHarmful(planned, folders.workFolder(planned), reporter);
            // Each reading pins names for the next, so that what is new gets one name on all.
            Api reading = new ReadStage(request, job.inherited().apply(before), folders, reporter)
                    .read(api, _ -> {})
                    .api();
            api = api == null ? reading : api.updatedWith(reading);
        }
        return new Update(lock, Objects.requireNonNull(api));
    }

    /** Returns the paths for another platform, which has its own classifier wherever they have that of {@code usual}. */
    public static List<Path> pathsFor(Platform platform, List<Path> paths, Platform usual) {
        return platform.equals(usual)
                ? paths
                : paths.stream()
                        .map(path -> Stream.of(platform, platform.base())
                                .map(each -> Path.of(path.toString().replace(usual.classifier(), each.classifier())))
                                .filter(Files::exists)
                                .findFirst()
                                .orElseGet(() ->
                                        Path.of(path.toString().replace(usual.classifier(), platform.classifier()))))
                        .toList();
    }
}

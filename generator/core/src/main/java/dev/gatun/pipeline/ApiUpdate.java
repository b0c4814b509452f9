package dev.gatun.pipeline;

import dev.gatun.cuda.CudaMode;
import dev.gatun.cuda.CudaPlan;
import dev.gatun.model.Api;
import dev.gatun.read.ParserMacros;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

    /** A library that has no file yet is read for {@code usual} alone. */
    public void run(List<Library> libraries, Platform usual) throws IOException {
        List<Update> updates = new ArrayList<>();
        for (Library library : libraries) {
            updates.add(read(library, usual, updates.stream().map(Update::api).toList()));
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

    private Update read(Library library, Platform usual, List<Api> before) throws IOException {
        BindRequest first = library.on(usual).request();
        ApiLock lock = ApiLock.of(first, apiFolder, reportFolder, reporter);
        Api api = lock.locked();
        for (String platform : api == null ? List.of(first.classifier()) : api.platforms()) {
            BindJob job = library.on(Platform.parse(platform));
            BindRequest planned =
                    CudaPlan.of(job.request(), job.optional(), cuda).natives().request();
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

package dev.gatun.pipeline;

import dev.gatun.additions.Shaping;
import dev.gatun.build.Folders;
import dev.gatun.diff.ApiDiff;
import dev.gatun.diff.MarkdownReport;
import dev.gatun.diff.TextReport;
import dev.gatun.format.ApiFile;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.request.BindRequest;
import dev.gatun.request.InputException;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A committed {@code NAME.api}. Builds emit from it, so that every platform and machine gets the same Java API.
 *
 * @param locked what it holds, unless it does not exist yet
 * @param report receives the changes that a reading brings, as Markdown
 */
record ApiLock(Path file, @Nullable Api locked, Path report, String platform, Reporter reporter) {
    private static final int MOST_LINES = 200;
    private static final String ACCEPT = "To accept that, run this, then review and commit the file:\n  ";

    static ApiLock of(BindRequest request, Path apiFolder, Path reportFolder, Reporter reporter) throws IOException {
        return open(
                apiFolder.resolve(request.name() + ".api"),
                Shaping.of(request),
                reportFolder.resolve(request.name() + ".changes.md"),
                request.classifier(),
                reporter);
    }

    static ApiLock open(Path file, Shaping shaping, Path report, String platform, Reporter reporter)
            throws IOException {
        return new ApiLock(file, Files.exists(file) ? ApiFile.read(file, shaping) : null, report, platform, reporter);
    }

    /** Returns the file's API without a look at the headers. */
    Api trust() {
        if (locked == null) {
            throw new InputException(file + " does not exist yet: build once without javacpp.parser.skip");
        }
        if (!locked.platforms().contains(platform)) {
            throw new InputException(file + " does not cover " + platform + ". " + remedy(false));
        }
        if (locked.readingOf(platform).revision() < locked.latestRevision()
                && !PlatformMerger.conflicts(PlatformMerger.merge(locked), platform)
                        .isEmpty()) {
            throw new InputException(file + " has been updated by a newer Gatun for other platforms, and not yet for "
                    + platform + ", where some of its methods would throw. " + remedy(false));
        }
        return locked;
    }

    /** Returns the file's API if this reading of the headers agrees with it. The first reading becomes the file. */
    Api check(Api reading) throws IOException {
        if (locked == null) {
            return write(reading);
        }
        ApiDiff diff = compare(trust(), reading);
        Api.Reading was = locked.readingOf(platform);
        Api.Reading now = reading.readingOf(platform);
        if (!diff.isEmpty()) {
            throw new InputException(file + " differs from what the headers and the preset now give on " + platform
                    + ". " + cause(was, now) + "\n" + shown(diff) + "\n" + remedy(diff.isBreaking()));
        }
        return includedAs(now, locked);
    }

    private static String cause(Api.Reading was, Api.Reading now) {
        boolean sameHeaders = was.headers().equals(now.headers());
        if (was.revision() == now.revision()) {
            return sameHeaders ? "The bound headers are the same." : "The headers have changed.";
        }
        return sameHeaders
                ? "Gatun has changed since the file was written, and the headers have not."
                : "Both the headers and Gatun have changed since the file was written.";
    }

    /** Replaces the reading's platform in the file, and keeps the others. */
    Api update(Api reading, boolean acceptBreaking) throws IOException {
        return propose(reading, acceptBreaking ? Optional.empty() : Optional.of(command(true)))
                .apply();
    }

    /** An update that has been allowed. */
    interface Change {
        Api apply() throws IOException;
    }

    /** Refuses readings that break programs, if there is a command to give for their {@code acceptance}. */
    Change propose(Api readings, Optional<String> acceptance) throws IOException {
        if (locked == null) {
            return () -> write(readings);
        }
        ApiDiff diff = compare(locked, readings);
        if (diff.isBreaking() && acceptance.isPresent()) {
            throw new InputException("the update would break programs, so " + file + " is as it was.\n" + shown(diff)
                    + "\n" + ACCEPT + acceptance.get());
        }
        return () -> replace(locked, readings, diff);
    }

    private Api replace(Api earlier, Api readings, ApiDiff diff) throws IOException {
        Api updated = earlier.updatedWith(readings);
        if (updated.equals(earlier)) {
            reporter.info(
                    file + " already agrees with the headers on " + String.join(", ", readings.platforms()) + ".");
            return earlier;
        }
        reporter.info(shown(diff));
        write(updated);
        List<String> others = earlier.platforms().stream()
                .filter(other -> !readings.platforms().contains(other))
                .toList();
        if (!diff.isEmpty() && !others.isEmpty() && earlier.platforms().contains(platform)) {
            reporter.info("If you have not yet, update it for " + String.join(", ", others) + " too.");
        }
        return updated;
    }

    private ApiDiff compare(Api earlier, Api reading) throws IOException {
        ApiDiff diff = ApiDiff.ofUpdate(earlier, reading);
        if (!diff.isEmpty()) {
            Files.writeString(Folders.withParent(report), MarkdownReport.of(diff));
        }
        return diff;
    }

    /** How the shim includes the headers is no part of the API, and must suit the headers as they are now. */
    private Api includedAs(Api.Reading now, Api api) {
        List<Api.Reading> readings = api.readings().stream()
                .map(was -> was.platform().equals(platform)
                        ? new Api.Reading(
                                platform, was.headers(), was.revision(), now.dialect(), now.oneUnit(), now.clashes())
                        : was)
                .toList();
        return api.withReadings(readings);
    }

    /** A rename puts the whole file in place or none of it, even if the build is killed or the disk fills. */
    private Api write(Api api) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : Folders.withParent(file);
        Path partial = target.resolveSibling(
                target.getFileName() + "." + ProcessHandle.current().pid() + ".partial");
        try {
            Files.writeString(
                    partial,
                    ApiFile.write(api),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.DSYNC);
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
        reporter.info("Wrote " + file + " for " + String.join(", ", api.platforms()) + ". Commit it.");
        return api;
    }

    private String shown(ApiDiff diff) {
        List<String> lines = TextReport.of(diff).lines().toList();
        return String.join("\n", lines.subList(0, Math.min(lines.size(), MOST_LINES)))
                + (lines.size() > MOST_LINES ? "\n  and " + (lines.size() - MOST_LINES) + " more lines" : "")
                + (diff.isEmpty() ? "" : "\n\nThe whole report, as Markdown: " + report);
    }

    private String remedy(boolean breaking) {
        return ACCEPT + command(breaking);
    }

    private String command(boolean breaking) {
        // A project's tests cannot load a library that was built for another machine.
        boolean runsHere = platform.startsWith(Platform.host().classifier());
        return "mvn package -Dgatun.update" + (breaking ? " -Dgatun.acceptBreaking" : "") + " -Djavacpp.platform="
                + platform + (runsHere ? "" : " -DskipTests");
    }
}

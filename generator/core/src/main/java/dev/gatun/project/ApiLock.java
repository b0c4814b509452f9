package dev.gatun.project;

import dev.gatun.build.Folders;
import dev.gatun.model.Api;
import dev.gatun.model.ApiFile;
import dev.gatun.request.InputException;
import dev.gatun.request.Reporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** A committed {@code NAME.api}. Builds emit from it, so that every platform and machine gets the same Java API. */
record ApiLock(Path file, Reporter reporter) {
    /** Returns the file's API without a look at the headers. */
    Api trust(String platform) throws IOException {
        if (Files.notExists(file)) {
            throw new InputException(file + " does not exist yet: build once without javacpp.parser.skip");
        }
        Api locked = ApiFile.read(file);
        if (!locked.platforms().contains(platform)) {
            throw stale("does not cover " + platform, platform);
        }
        return locked;
    }

    /** Returns the file's API if this reading of the headers agrees with it. The first reading becomes the file. */
    Api check(Api reading, String platform) throws IOException {
        if (Files.notExists(file)) {
            return update(reading);
        }
        Api locked = trust(platform);
        if (!withoutDigests(locked.updatedWith(reading)).equals(withoutDigests(locked))) {
            throw stale("differs from what the headers and the preset now give on " + platform, platform);
        }
        return locked;
    }

    /** Replaces the reading's platform in the file, and keeps the others. */
    Api update(Api reading) throws IOException {
        Api updated = Files.exists(file) ? ApiFile.read(file).updatedWith(reading) : reading;
        Path partial = Folders.withParent(file.resolveSibling(file.getFileName() + ".partial"));
        Files.move(Files.writeString(partial, ApiFile.write(updated)), file, StandardCopyOption.ATOMIC_MOVE);
        reporter.info("Wrote " + file + " for " + String.join(", ", updated.platforms()) + ". Commit it.");
        return updated;
    }

    /** An edit that leaves the API alone, such as a comment's, changes only the digest of the headers. */
    private static Api withoutDigests(Api api) {
        List<Api.Reading> readings = api.readings().stream()
                .map(reading -> new Api.Reading(reading.platform(), "", reading.dialect(), reading.oneUnit()))
                .toList();
        return new Api(api.name(), api.javaPackage(), api.globalClass(), readings, api.entries());
    }

    private InputException stale(String fault, String platform) {
        return new InputException(file + " " + fault + ". Build with -Dgatun.update -Djavacpp.platform=" + platform
                + ", then review and commit the file.");
    }
}

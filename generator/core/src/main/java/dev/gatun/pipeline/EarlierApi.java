package dev.gatun.pipeline;

import dev.gatun.diff.ApiDiff;
import dev.gatun.diff.TextReport;
import dev.gatun.model.Api;
import dev.gatun.model.ApiFile;
import dev.gatun.request.Reporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code NAME.api} that is already in an output folder, if there is one. */
record EarlierApi(Path file, @Nullable Api api) {
    static EarlierApi at(Path file) throws IOException {
        return new EarlierApi(file, Files.isRegularFile(file) ? ApiFile.read(file) : null);
    }

    /** Returns the API to generate: the reading's, with the other platforms that the file has. */
    Api updatedWith(Api reading) {
        return api == null ? reading : api.updatedWith(reading);
    }

    void reportChanges(Api reading, Reporter reporter) {
        if (api == null) {
            return;
        }
        ApiDiff diff = ApiDiff.ofUpdate(api, reading);
        if (diff.isEmpty()) {
            return;
        }
        reporter.info("Changes since the earlier " + file + ":\n" + TextReport.of(diff));
        List<String> others = api.platforms().stream()
                .filter(platform -> !reading.platforms().contains(platform))
                .toList();
        if (!others.isEmpty()) {
            reporter.info("The file also covers " + String.join(", ", others)
                    + ". A native jar from before these changes may not load: bind for its platform again.");
        }
    }
}

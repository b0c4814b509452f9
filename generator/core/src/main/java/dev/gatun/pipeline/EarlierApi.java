package dev.gatun.pipeline;

import dev.gatun.additions.Shaping;
import dev.gatun.build.NativePlan;
import dev.gatun.diff.ApiDiff;
import dev.gatun.diff.TextReport;
import dev.gatun.format.ApiFile;
import dev.gatun.map.Binding;
import dev.gatun.model.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The policy of {@code gatun bind}: the headers always win. The {@code NAME.api} of an earlier run only keeps names
 * steady and supplies the other platforms.
 *
 * @param folder where the earlier file is, if there is one
 * @param staging where the new one goes, to be published with the jars
 */
record EarlierApi(Path folder, Path staging) implements ApiPolicy {
    @Override
    public Decision decide(NativePlan plan, Reader reader) throws IOException {
        String name = plan.request().name() + ".api";
        Path file = folder.resolve(name);
        Api earlier = Files.isRegularFile(file) ? ApiFile.read(file, Shaping.of(plan.request())) : null;
        Binding binding = reader.read(earlier);
        Api updated = earlier == null ? binding.api() : earlier.updatedWith(binding.api());
        // Read back, so that the jars hold nothing that the file could not give again.
        Api api = ApiFile.read(Files.writeString(staging.resolve(name), ApiFile.write(updated)));
        return new Decision(
                api, Optional.of(binding), earlier == null ? List.of() : changes(file, earlier, binding.api()));
    }

    private static List<String> changes(Path file, Api earlier, Api reading) {
        ApiDiff diff = ApiDiff.ofUpdate(earlier, reading);
        if (diff.isEmpty()) {
            return List.of();
        }
        String changes = "Changes since the earlier " + file + ":\n" + TextReport.of(diff);
        List<String> others = earlier.platforms().stream()
                .filter(platform -> !reading.platforms().contains(platform))
                .toList();
        return others.isEmpty()
                ? List.of(changes)
                : List.of(
                        changes,
                        "The file also covers " + String.join(", ", others)
                                + ". A native jar from before these changes may not load: bind for its platform again.");
    }
}

package dev.gatun.pipeline;

import dev.gatun.build.NativePlan;
import dev.gatun.map.Binding;
import dev.gatun.model.Api;
import dev.gatun.request.Reporter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The policy of a build tool: {@code NAME.api} is committed, and changes only on request. {@link ApiLock} has the rules.
 *
 * @param folder holds the API files
 * @param reportFolder receives {@code NAME.changes.md}
 */
public record CommittedApi(Path folder, Path reportFolder, Mode mode, Reporter reporter) implements ApiPolicy {
    /** What the headers are to the API file. */
    public enum Mode {
        /** They must agree with it. */
        CHECK,
        /** They replace this platform's part of it, unless that would break programs. */
        UPDATE,
        /** They replace it even then. */
        UPDATE_BREAKING,
        /** They are not read. */
        IGNORE
    }

    @Override
    public Decision decide(NativePlan plan, Reader reader) throws IOException {
        ApiLock lock = ApiLock.of(plan.request(), folder, reportFolder, reporter);
        Api locked = lock.locked();
        if (locked != null && hasNoHeadersHere(plan, locked)) {
            return new Decision(locked, Optional.empty(), List.of());
        }
        if (mode == Mode.IGNORE) {
            return new Decision(lock.trust(), Optional.empty(), List.of());
        }
        Binding binding = reader.read(locked);
        Api api = mode == Mode.CHECK
                ? lock.check(binding.api())
                : lock.update(binding.api(), mode == Mode.UPDATE_BREAKING);
        return new Decision(api, Optional.of(binding), List.of());
    }

    /** A library that is all stubs here, and was only ever read where it is real, is built from the file alone. */
    private static boolean hasNoHeadersHere(NativePlan plan, Api locked) {
        return plan.stubsEverything()
                && locked.platforms().contains(plan.realOn())
                && !locked.platforms().contains(plan.request().classifier());
    }
}

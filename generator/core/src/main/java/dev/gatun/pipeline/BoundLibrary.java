package dev.gatun.pipeline;

import dev.gatun.build.NativePlan;
import dev.gatun.model.Api;
import dev.gatun.request.BindRequest;
import dev.gatun.shim.Natives;
import java.util.Map;
import java.util.Optional;

/**
 * What the pipeline made of one job. Its files are still in the work folder.
 *
 * @param natives none if the output wants only Java
 */
public record BoundLibrary(NativePlan plan, ApiPolicy.Decision decision, JavaSources java, Optional<Natives> natives) {
    public BindRequest request() {
        return plan.request();
    }

    public Api api() {
        return decision.api();
    }

    /** Returns what was bound and what was not, which only a reading of the headers can tell. */
    public Optional<Summary> summary() {
        return decision.reading()
                .map(binding -> new Summary(
                        binding,
                        java.faults(),
                        natives.map(Natives::unavailable).orElse(Map.of())));
    }
}

package dev.gatun.pipeline;

import dev.gatun.build.NativePlan;
import dev.gatun.cuda.CudaMode;
import dev.gatun.cuda.CudaPlan;
import dev.gatun.map.PlatformLosses;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.model.MergedApi;
import dev.gatun.read.ParserMacros;
import dev.gatun.request.BindRequest;
import dev.gatun.request.JavaTarget;
import dev.gatun.request.Reporter;
import dev.gatun.shim.EarlyLink;
import dev.gatun.shim.HeadStart;
import dev.gatun.shim.Natives;
import dev.gatun.shim.ShimInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Turns headers into published bindings. Its callers differ only in the three policies that they give it. */
public record Pipeline(ApiPolicy apiPolicy, Output output, CudaMode cuda, Reporter reporter) {
    private static final int MOST_LISTED = 40;

    /** Binds the libraries in order, and publishes them only if all succeed. */
    public void run(List<BindJob> jobs) throws IOException {
        // Plan: what is real and what is a stub. Whatever is missing fails now, before the slow stages.
        List<CudaPlan> choices = new ArrayList<>();
        for (BindJob job : jobs) {
            choices.add(job.plan(cuda, output, reporter));
        }
        if (output.wantsNatives()) {
            CudaPlan.announce(choices, reporter);
        }
        List<NativePlan> plans = choices.stream().map(CudaPlan::natives).toList();
        if (output.isUpToDate(plans)) {
            return;
        }
        for (NativePlan plan : output.wantsNatives() ? plans : List.<NativePlan>of()) {
            new EarlyLink(plan, output.workFolder(plan.request()).resolve("link")).requireFiles();
        }

        List<BoundLibrary> bound = new ArrayList<>();
        for (int i = 0; i < jobs.size(); i++) {
            Path work = output.workFolder(plans.get(i).request());
            BindRequest request = ParserMacros.dropIfHarmful(plans.get(i).request(), work, reporter);
            NativePlan plan = plans.get(i).withRequest(request);
            List<Api> inherited = jobs.get(i).inherited().apply(apisOf(bound));

            // Read and map the headers, and settle the result with NAME.api.
            ApiPolicy.Decision decision = decide(plan, inherited);
            reportLosses(decision.api(), request.classifier());

            // Emit and build both halves from that one API.
            JavaSources sources =
                    JavaSources.of(decision.api(), decision.comments(), JavaTarget.of(request, output.release()));
            if (decision.reading().isEmpty()) {
                // Without a reading there is no report to hold these.
                sources.faults()
                        .forEach(fault ->
                                reporter.warn(fault.cppName() + " throws, by Gatun's fault: " + fault.detail()));
            }
            Path folder = ReadStage.isWorthKeeping(decision.api()) ? output.keptFolder(request) : work;
            CompletableFuture<?> java = output.startJava(request, sources, folder);
            Optional<Natives> natives = Optional.empty();
            try {
                if (output.wantsNatives()) {
                    reporter.step("Compiling " + request.name() + " for " + request.classifier());
                    ShimInput input = new ShimInput(decision.api(), decision.reading());

                    natives = Optional.of(Natives.build(plan, input, inherited, folder, reporter));
                }
            } finally {
                // Even after a failure, since the work folder may be deleted next.
                java.exceptionally(reportedBelow -> null).join();
            }
            java.join();
            bound.add(new BoundLibrary(plan, decision, sources, natives));
        }

        SharedPackages.requireDistinctTypes(apisOf(bound));
        output.publish(bound);
        for (BoundLibrary library : bound) {
            library.decision().notices().forEach(reporter::info);
            library.summary()
                    .ifPresent(summary -> reporter.info(summary.text(output.unboundReport(library.request()))));
        }
    }

    private ApiPolicy.Decision decide(NativePlan plan, List<Api> inherited) throws IOException {
        BindRequest request = plan.request();
        ReadStage stage = new ReadStage(request, inherited, output, reporter);
        boolean builds = output.wantsNatives() && plan.stubbed().isEmpty();
        try (HeadStart headStart = new HeadStart()) {
            return apiPolicy.decide(plan, earlier -> {
                if (builds && earlier == null) {
                    // In a later bind the real link comes soon, since most of the work before it is kept.
                    return stage.read(
                            null, new EarlyLink(plan, output.workFolder(request).resolve("link"))::require);
                }
                if (builds && earlier != null && ReadStage.isWorthKeeping(earlier)) {
                    headStart.begin(plan, earlier, output.keptFolder(request));
                }
                return stage.read(earlier, _ -> {});
            });
        }
    }

    /** A reading can cost another platform a member, so the warnings are for all. */
    private void reportLosses(Api api, String target) {
        if (api.platforms().size() == 1) {
            return;
        }
        MergedApi merged = PlatformMerger.merge(api);
        for (String platform : api.platforms()) {
            PlatformLosses lost = PlatformLosses.on(platform, merged);
            if (!lost.otherTypes().isEmpty()) {
                reporter.warn("These have other types on " + platform + " than on another platform of " + api.name()
                        + ".api, so there they throw NativeUnavailableException:" + listed(lost.otherTypes()));
            }
            if (platform.equals(target) && !lost.undeclared().isEmpty()) {
                reporter.info("Only other platforms of " + api.name() + ".api have these, so on " + platform
                        + " they throw NativeUnavailableException:" + listed(lost.undeclared()));
            }
        }
    }

    private static String listed(List<String> names) {
        return names.stream().limit(MOST_LISTED).map(name -> "\n  " + name).collect(Collectors.joining())
                + (names.size() > MOST_LISTED ? "\n  and " + (names.size() - MOST_LISTED) + " more" : "");
    }

    private static List<Api> apisOf(List<BoundLibrary> libraries) {
        return libraries.stream().map(BoundLibrary::api).toList();
    }
}

package dev.gatun.project;

import dev.gatun.build.Folders;
import dev.gatun.build.Jars;
import dev.gatun.cpp.Unbound;
import dev.gatun.map.Binding;
import dev.gatun.model.Api;
import dev.gatun.pipeline.ApiLock;
import dev.gatun.pipeline.JavaSources;
import dev.gatun.pipeline.ReadStage;
import dev.gatun.pipeline.SharedPackages;
import dev.gatun.pipeline.Summary;
import dev.gatun.preset.Preset;
import dev.gatun.preset.PresetCompiler;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Reporter;
import dev.gatun.shim.NativePlan;
import dev.gatun.shim.ShimBuilder;
import dev.gatun.shim.ShimInput;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** One run over a project's presets, which is skipped when nothing has changed since the last. */
public record ProjectBuild(Project project, Reporter reporter) {
    public void run() throws IOException {
        List<Preset> presets = PresetCompiler.compile(
                project.presets(), project.classPath(), project.workFolder().resolve("presets"));
        List<NativePlan> plans = presets.stream().map(this::plan).toList();
        List<BindRequest> requests = plans.stream().map(NativePlan::request).toList();
        if (project.buildsNative()) {
            NativePlan.announce(plans, reporter);
        }

        Path stamp = project.workFolder().resolve("fingerprint");
        String inputs = Fingerprint.ofInputs(project, requests)
                + plans.stream().map(NativePlan::stubbed).toList();
        if (Files.exists(stamp) && Files.readString(stamp).equals(inputs + Fingerprint.ofOutputs(project, requests))) {
            reporter.info("The bindings for " + project.platform().classifier() + " are up to date.");
            return;
        }

        Files.deleteIfExists(stamp);
        List<Api> apis = new ArrayList<>();
        List<Built> built = new ArrayList<>();
        for (int i = 0; i < presets.size(); i++) {
            built.add(build(plans.get(i), presets.get(i).inheritedApis(apis)));
            apis.add(built.getLast().api());
        }
        SharedPackages.requireDistinctTypes(apis);
        publish(built);
        Files.writeString(stamp, inputs + Fingerprint.ofOutputs(project, requests));
    }

    private NativePlan plan(Preset preset) {
        Platform target = preset.usesCuda() ? project.cuda().target(project.platform()) : project.platform();
        BindRequest request = preset.request(target, project.includePath(), project.libraryPath(), reporter);
        return NativePlan.of(request, preset.optionalLibraries(request), project.cuda());
    }

    /** One preset's output, which is still in the work folder. */
    private record Built(
            BindRequest request, Api api, Map<String, String> comments, Optional<NativePlan.Built> natives) {}

    /** Comes last, so that a build that fails leaves the earlier output whole. */
    private void publish(List<Built> all) throws IOException {
        if (project.buildsNative()) {
            publishNatives(all);
        }
        Folders.delete(project.sourceFolder());
        for (Built built : all) {
            JavaSources.write(built.api(), built.comments(), project.sourceFolder());
        }
    }

    /**
     * Libraries that come out the same keep their times. Maven does not rewrite a jar that would not change, so newer
     * files would have it compress them again in every build.
     */
    private void publishNatives(List<Built> all) throws IOException {
        Path fresh = project.workFolder().resolve("natives");
        Folders.delete(fresh);
        Set<String> folders = new TreeSet<>();
        for (Built built : all) {
            Jars.layOutNative(built.request(), built.natives().orElseThrow().files(), fresh);
            folders.add(Jars.nativeFolder(built.request()));
        }
        for (String folder : folders) {
            Folders.replaceIfDifferent(project.nativeFolder().resolve(folder), fresh.resolve(folder));
        }
        Folders.delete(fresh);
    }

    private Built build(NativePlan plan, List<Api> inherited) throws IOException {
        BindRequest request = plan.request();
        Path work = Files.createDirectories(project.workFolder().resolve(request.name() + "-" + request.classifier()));
        ApiLock lock = ApiLock.open(
                project.apiFile(request.name()),
                project.buildFolder().resolve(request.name() + ".changes.md"),
                request.classifier(),
                reporter);
        Optional<Api> stubbed = plan.apiWithoutHeaders(project.apiFile(request.name()));
        if (stubbed.isPresent() || project.headers() == Project.Headers.IGNORE) {
            Api api = stubbed.isPresent() ? stubbed.get() : lock.trust();
            return new Built(request, api, Map.of(), compile(new ShimInput(api, Optional.empty()), plan, inherited, work));
        }
        Binding binding = ReadStage.read(request, inherited, lock.locked(), work, reporter);
        Api api = project.headers() == Project.Headers.CHECK
                ? lock.check(binding.api())
                : lock.update(binding.api(), project.headers() == Project.Headers.UPDATE_BREAKING);
        Optional<NativePlan.Built> natives = compile(new ShimInput(api, Optional.of(binding)), plan, inherited, work);
        Summary summary = new Summary(
                binding,
                natives.map(NativePlan.Built::shim).orElseGet(() -> new ShimBuilder.Built(List.of(), Map.of())));
        Path report = project.buildFolder().resolve(request.name() + ".unbound.txt");
        Files.write(report, summary.unbound().stream().map(Unbound::report).toList());
        String text = summary.text(report);
        Files.writeString(project.buildFolder().resolve(request.name() + ".summary.txt"), text + "\n");
        reporter.info(text);
        return new Built(request, api, binding.comments(), natives);
    }

    private Optional<NativePlan.Built> compile(ShimInput input, NativePlan plan, List<Api> inherited, Path work)
            throws IOException {
        if (!project.buildsNative()) {
            return Optional.empty();
        }
        reporter.step(
                "Compiling " + plan.request().name() + " for " + plan.request().classifier());
        return Optional.of(plan.build(input, inherited, work, reporter));
    }
}

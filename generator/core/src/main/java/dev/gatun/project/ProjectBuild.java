package dev.gatun.project;

import dev.gatun.Binder;
import dev.gatun.ShimBuilder;
import dev.gatun.Summary;
import dev.gatun.build.Folders;
import dev.gatun.build.Jars;
import dev.gatun.cpp.Unbound;
import dev.gatun.map.Binding;
import dev.gatun.model.Api;
import dev.gatun.preset.Preset;
import dev.gatun.preset.PresetCompiler;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Reporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One run over a project's presets, which is skipped when nothing has changed since the last. */
public record ProjectBuild(Project project, Reporter reporter) {
    public void run() throws IOException {
        List<Preset> presets = PresetCompiler.compile(
                project.presets(), project.classPath(), project.workFolder().resolve("presets"));
        List<BindRequest> requests = presets.stream()
                .map(preset ->
                        preset.request(project.platform(), project.includePath(), project.libraryPath(), reporter))
                .toList();

        Path stamp = project.workFolder().resolve("fingerprint");
        String inputs = Fingerprint.ofInputs(project, requests);
        if (Files.exists(stamp) && Files.readString(stamp).equals(inputs + Fingerprint.ofOutputs(project, requests))) {
            reporter.info("The bindings for " + project.platform().classifier() + " are up to date.");
            return;
        }

        Files.deleteIfExists(stamp);
        Folders.delete(project.sourceFolder());
        if (project.buildsNative()) {
            for (BindRequest request : requests) {
                Folders.delete(project.nativeFolder().resolve(Jars.nativeFolder(request)));
            }
        }
        List<Api> built = new ArrayList<>();
        for (int i = 0; i < presets.size(); i++) {
            built.add(build(requests.get(i), presets.get(i).inheritedApis(built)));
        }
        Files.writeString(stamp, inputs + Fingerprint.ofOutputs(project, requests));
    }

    private Api build(BindRequest request, List<Api> inherited) throws IOException {
        Path work = Files.createDirectories(project.workFolder().resolve(request.name() + "-" + request.classifier()));
        ApiLock lock = new ApiLock(project.apiFile(request.name()), reporter);
        if (project.headers() == Project.Headers.IGNORE) {
            Api api = lock.trust(request.classifier());
            emit(api, Map.of(), request, work);
            return api;
        }
        Binding binding = Binder.read(request, inherited, work, reporter);
        Api api = project.headers() == Project.Headers.UPDATE
                ? lock.update(binding.api())
                : lock.check(binding.api(), request.classifier());
        Summary summary = new Summary(binding, emit(api, binding.comments(), request, work));
        Path report = project.buildFolder().resolve(request.name() + ".unbound.txt");
        Files.write(report, summary.unbound().stream().map(Unbound::report).toList());
        reporter.info(summary.text(report));
        return api;
    }

    private ShimBuilder.Built emit(Api api, Map<String, String> comments, BindRequest request, Path work)
            throws IOException {
        Binder.writeJava(api, comments, project.sourceFolder());
        if (!project.buildsNative()) {
            return new ShimBuilder.Built(List.of(), Map.of());
        }
        reporter.info("Compiling " + request.name() + " for " + request.classifier());
        ShimBuilder.Built shim = Binder.buildNative(api, request, work, reporter);
        Jars.layOutNative(request, shim.libraries(), project.nativeFolder());
        return shim;
    }
}

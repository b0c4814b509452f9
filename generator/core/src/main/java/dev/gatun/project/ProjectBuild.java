package dev.gatun.project;

import dev.gatun.pipeline.ApiUpdate;
import dev.gatun.pipeline.BindJob;
import dev.gatun.pipeline.CommittedApi;
import dev.gatun.pipeline.Pipeline;
import dev.gatun.preset.Preset;
import dev.gatun.preset.PresetCompiler;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/** The pipeline as a build tool runs it: all of a project's presets, against their committed API files. */
public record ProjectBuild(Project project, Reporter reporter) {
    public void run() throws IOException {
        List<Preset> presets = PresetCompiler.compile(
                project.presets(), project.classPath(), project.workFolder().resolve("presets"));
        switch (project.goal()) {
            case UPDATE_ALL -> updateAll(presets);
            case PACKAGE -> new Packer(project, presets).pack();
            case BINDINGS, JAVA_ONLY -> bindAll(presets);
        }
    }

    private void updateAll(List<Preset> presets) throws IOException {
        Optional<String> acceptance = project.headers() == CommittedApi.Mode.UPDATE_BREAKING
                ? Optional.empty()
                : Optional.of("mvn gatun:update -Dgatun.acceptBreaking");
        List<ApiUpdate.Library> libraries = presets.stream()
                .<ApiUpdate.Library>map(preset -> platform ->
                        job(preset, project.on(platform, project.headers(), project.goal(), project.sourceFolder())))
                .toList();
        new ApiUpdate(
                        project.apiFolder(),
                        project.buildFolder(),
                        new ProjectOutput(project, reporter),
                        project.cuda(),
                        acceptance,
                        reporter)
                .run(libraries, project.platforms());
    }

    private void bindAll(List<Preset> presets) throws IOException {
        CommittedApi.Mode mode = project.headers();
        boolean isNew = presets.stream().anyMatch(preset -> Files.notExists(project.apiFile(preset.name())));
        if (project.targets().size() > 1
                && mode != CommittedApi.Mode.IGNORE
                && (isNew || mode != CommittedApi.Mode.CHECK)) {
            // Every library must be built from the one file that has all the platforms.
            updateAll(presets);
            mode = CommittedApi.Mode.CHECK;
        }
        // The Java is the same for all but its comments, which are best this machine's.
        Platform main = project.targets().stream()
                .filter(Platform::isHost)
                .findFirst()
                .orElse(project.targets().getFirst());
        for (Platform target : project.targets()) {
            if (!target.equals(main)
                    && project.buildsNative()
                    && project.builtElsewhere(target).isEmpty()) {
                bind(
                        presets,
                        project.on(
                                target,
                                mode,
                                project.goal(),
                                project.workFolder().resolve("java-" + target.classifier())));
            }
        }
        Project.Goal goal = project.builtElsewhere(main).isPresent() ? Project.Goal.JAVA_ONLY : project.goal();
        bind(presets, project.on(main, mode, goal, project.sourceFolder()));
    }

    private void bind(List<Preset> presets, Project part) throws IOException {
        CommittedApi apis = new CommittedApi(part.apiFolder(), part.buildFolder(), part.headers(), reporter);
        new Pipeline(apis, new ProjectOutput(part, reporter), part.cuda(), reporter)
                .run(presets.stream().map(preset -> job(preset, part)).toList());
    }

    private BindJob job(Preset preset, Project part) {
        return BindJob.of(preset, part.platform(), part.cuda(), part.includePath(), part.libraryPath(), reporter);
    }
}

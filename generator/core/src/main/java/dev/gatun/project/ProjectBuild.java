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
import java.util.List;
import java.util.Optional;

/** The pipeline as a build tool runs it: all of a project's presets, against their committed API files. */
public record ProjectBuild(Project project, Reporter reporter) {
    public void run() throws IOException {
        List<Preset> presets = PresetCompiler.compile(
                project.presets(), project.classPath(), project.workFolder().resolve("presets"));
        ProjectOutput output = new ProjectOutput(project, reporter);
        if (project.goal() == Project.Goal.UPDATE_ALL) {
            Optional<String> acceptance = project.headers() == CommittedApi.Mode.UPDATE_BREAKING
                    ? Optional.empty()
                    : Optional.of("mvn gatun:update -Dgatun.acceptBreaking");
            new ApiUpdate(project.apiFolder(), project.buildFolder(), output, project.cuda(), acceptance, reporter)
                    .run(
                            presets.stream()
                                    .<ApiUpdate.Library>map(preset -> platform -> job(preset, platform))
                                    .toList(),
                            project.platform());
            return;
        }
        CommittedApi apis = new CommittedApi(project.apiFolder(), project.buildFolder(), project.headers(), reporter);
        new Pipeline(apis, output, project.cuda(), reporter)
                .run(presets.stream()
                        .map(preset -> job(preset, project.platform()))
                        .toList());
    }

    private BindJob job(Preset preset, Platform platform) {
        return BindJob.of(
                preset,
                platform,
                project.cuda(),
                ApiUpdate.pathsFor(platform, project.includePath(), project.platform()),
                ApiUpdate.pathsFor(platform, project.libraryPath(), project.platform()),
                reporter);
    }
}

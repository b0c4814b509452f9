package dev.gatun.project;

import dev.gatun.pipeline.BindJob;
import dev.gatun.pipeline.CommittedApi;
import dev.gatun.pipeline.Pipeline;
import dev.gatun.preset.PresetCompiler;
import dev.gatun.request.Reporter;
import java.io.IOException;
import java.util.List;

/** The pipeline as a build tool runs it: all of a project's presets, against their committed API files. */
public record ProjectBuild(Project project, Reporter reporter) {
    public void run() throws IOException {
        CommittedApi apis = new CommittedApi(project.apiFolder(), project.buildFolder(), project.headers(), reporter);
        List<BindJob> jobs =
                PresetCompiler.compile(
                                project.presets(),
                                project.classPath(),
                                project.workFolder().resolve("presets"))
                        .stream()
                        .map(preset -> BindJob.of(
                                preset,
                                project.platform(),
                                project.cuda(),
                                project.includePath(),
                                project.libraryPath(),
                                reporter))
                        .toList();
        new Pipeline(apis, new ProjectOutput(project, reporter), project.cuda(), reporter).run(jobs);
    }
}

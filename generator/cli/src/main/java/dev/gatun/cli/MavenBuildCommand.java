package dev.gatun.cli;

import dev.gatun.cuda.CudaMode;
import dev.gatun.project.Project;
import dev.gatun.project.Project.Headers;
import dev.gatun.project.ProjectBuild;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the Maven plugin forks. Its options mirror the plugin's parameters, which document them. */
@Command(name = "maven-build", hidden = true)
@SuppressWarnings("NullAway.Init") // picocli sets the required options.
final class MavenBuildCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--preset", required = true)
    private List<Path> presets;

    @Option(names = "--class-path")
    private List<Path> classPath = new ArrayList<>();

    @Option(names = "--include-path")
    private List<Path> includePath = new ArrayList<>();

    @Option(names = "--link-path")
    private List<Path> libraryPath = new ArrayList<>();

    @Option(names = "--platform")
    private @Nullable String platform;

    @Option(names = "--extension")
    private String extension = "";

    @Option(names = "--cuda")
    private String cuda = "auto";

    @Option(names = "--update")
    private boolean update;

    @Option(names = "--accept-breaking")
    private boolean acceptBreaking;

    @Option(names = "--skip-parser")
    private boolean skipParser;

    @Option(names = "--skip-compiler")
    private boolean skipCompiler;

    @Option(names = "--api-directory", required = true)
    private Path apiFolder;

    @Option(names = "--build-directory", required = true)
    private Path buildFolder;

    @Option(names = "--source-directory", required = true)
    private Path sourceFolder;

    @Option(names = "--native-directory", required = true)
    private Path nativeFolder;

    @Override
    public Integer call() throws IOException {
        Project project = new Project(
                presets,
                classPath,
                includePath,
                libraryPath,
                Platform.parse((platform == null ? Platform.host().classifier() : platform) + extension),
                CudaMode.parse(cuda),
                headers(),
                !skipCompiler,
                apiFolder,
                buildFolder,
                sourceFolder,
                nativeFolder);
        new ProjectBuild(project, new ConsoleReporter(spec.commandLine().getErr())).run();
        return 0;
    }

    private Headers headers() {
        if (update && skipParser) {
            throw new InputException("gatun.update reads the headers, and javacpp.parser.skip forbids it: drop one");
        }
        if (update) {
            return acceptBreaking ? Headers.UPDATE_BREAKING : Headers.UPDATE;
        }
        return skipParser ? Headers.IGNORE : Headers.CHECK;
    }
}

package dev.gatun.gradle;

import dev.gatun.client.BuildFailure;
import dev.gatun.client.BuildTool;
import dev.gatun.client.Generator;
import dev.gatun.client.Request;
import dev.gatun.client.WatchedFiles;
import java.io.File;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.Task;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.specs.Spec;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.work.DisableCachingByDefault;

/** Generates the Java bindings of the project's presets, and builds their native libraries for one platform. */
@DisableCachingByDefault(because = "The result depends on this machine's compiler and headers")
@SuppressWarnings("InjectOnConstructorOfAbstractClass") // Gradle makes the subclass.
public abstract class BindTask extends DefaultTask {
    private final GatunExtension settings;
    private final ProjectLayout layout;

    @Inject
    @SuppressWarnings("this-escape")
    public BindTask(GatunExtension settings, ProjectLayout layout) {
        this.settings = settings;
        this.layout = layout;
        getOutputs().upToDateWhen(new NothingWatchedChanged());
    }

    @Nested
    public GatunExtension getSettings() {
        return settings;
    }

    /** The project's dependencies, which hold the presets that its own inherit. */
    @Classpath
    public abstract ConfigurableFileCollection getClassPath();

    @Classpath
    public abstract ConfigurableFileCollection getGeneratorClassPath();

    @Nested
    public abstract Property<JavaLauncher> getLauncher();

    /** The environment variables that choose and tune the compilers. */
    @Input
    public abstract MapProperty<String, String> getCompilerVariables();

    /** The folders among the settings. Where they are is an input, whatever they hold. */
    @Input
    public List<List<File>> getFolders() {
        return List.of(
                List.copyOf(settings.getIncludePaths().getFiles()),
                List.copyOf(settings.getLinkPaths().getFiles()),
                List.of(settings.getApiDirectory().get().getAsFile()));
    }

    /** What the generator is to do: bind, update or package. */
    @Input
    public abstract Property<String> getGoal();

    /** What the project's jar is made of. Only packing needs it. */
    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    public abstract ConfigurableFileCollection getClassDirectories();

    /** The libraries to pack, if they are not this task's own. */
    @Internal("Packing is never up to date")
    public abstract DirectoryProperty getBuiltLibraries();

    @OutputDirectory
    public abstract DirectoryProperty getSourceDirectory();

    @OutputDirectory
    public abstract DirectoryProperty getNativeDirectory();

    @TaskAction
    public void bind() {
        BuildTool gradle =
                new BuildTool(getLogger()::lifecycle, getLogger()::warn, "set generatorJava in the gatun block");
        String java = getLauncher().get().getExecutablePath().toString();
        try {
            new Generator(java, List.copyOf(getGeneratorClassPath().getFiles()), gradle)
                    .run(layout.getProjectDirectory().getAsFile(), request());
        } catch (BuildFailure e) {
            // The generator gives the command that accepts changed headers in Maven's terms.
            String message = String.valueOf(e.getMessage())
                    .replace("\n  mvn package ", "\n  gradle gatunBind ")
                    .replace(" -DskipTests", "")
                    .replace("\n  mvn gatun:update ", "\n  gradle gatunUpdate ");
            throw new GradleException(message, e.getCause());
        }
    }

    private Request request() throws BuildFailure {
        List<File> presets = settings.getPresets().getFiles().stream().sorted().toList();
        if (presets.isEmpty()) {
            throw new BuildFailure("There is no preset. Put its class in a package of src/main/java that ends in"
                    + " .presets, or set presets in the gatun block.");
        }
        return new Request(
                getGoal().get(),
                presets,
                List.copyOf(getClassPath().getFiles()),
                List.copyOf(settings.getIncludePaths().getFiles()),
                List.copyOf(settings.getLinkPaths().getFiles()),
                settings.getPlatform().get(),
                settings.getExtension().get(),
                settings.getPlatforms().get(),
                settings.getCuda().get(),
                settings.getRelease().get().toString(),
                settings.getUpdate().get(),
                settings.getAcceptBreaking().get(),
                settings.getSkipParser().get(),
                settings.getSkipCompiler().get(),
                settings.getApiDirectory().get().getAsFile(),
                buildDirectory(),
                getSourceDirectory().get().getAsFile(),
                getBuiltLibraries().orElse(getNativeDirectory()).get().getAsFile(),
                List.copyOf(getClassDirectories().getFiles()),
                settings.getNativeJars().getAsFile().getOrNull());
    }

    private File buildDirectory() {
        return layout.getBuildDirectory().get().getAsFile();
    }

    private static final class NothingWatchedChanged implements Spec<Task> {
        @Override
        public boolean isSatisfiedBy(Task task) {
            BindTask bind = (BindTask) task;
            return bind.getGoal().get().equals("bind") && WatchedFiles.areUnchanged(bind.buildDirectory());
        }
    }
}

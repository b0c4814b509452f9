package dev.gatun.maven;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.DirectoryScanner;

/**
 * Generates the Java bindings of the project's presets and builds their native libraries for one platform. Does nothing
 * when no input has changed since the last run.
 */
@Mojo(
        name = "bind",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class BindMojo extends AbstractMojo {
    /** The target: linux-x86_64, linux-arm64, macosx-arm64 or windows-x86_64. The default is this machine. */
    @Parameter(property = "javacpp.platform")
    private String platform = "";

    /** What follows the platform in the classifier, such as -cuda or -gpl. */
    @Parameter(property = "javacpp.platform.extension")
    private String extension = "";

    /**
     * Whether what needs CUDA is real or stubbed. With auto it is real in the -cuda classifier only. With on it is real
     * in any classifier, and missing CUDA is an error. With off it is never real, and CUDA is not looked for.
     */
    @Parameter(property = "gatun.cuda", defaultValue = "auto")
    private String cuda;

    /** The sources of the presets, as Ant patterns under the project's source directory. */
    @Parameter(defaultValue = "**/presets/*.java")
    private List<String> presets;

    /** Folders searched for headers, before those that the presets name. */
    @Parameter
    private List<File> includePaths = List.of();

    /** Folders searched for libraries, before those that the presets name. */
    @Parameter
    private List<File> linkPaths = List.of();

    /** The folder of each preset's NAME.api, the file that fixes its Java API. The first build writes it; commit it. */
    @Parameter(defaultValue = "${project.basedir}")
    private File apiDirectory;

    /** Where the native libraries go, under PACKAGE/CLASSIFIER. The default puts them in the project's own jar. */
    @Parameter(defaultValue = "${project.build.outputDirectory}")
    private File nativeDirectory;

    /** Rewrites this platform's part of NAME.api from the headers. Without it, headers that differ fail the build. */
    @Parameter(property = "gatun.update", defaultValue = "false")
    private boolean update;

    /** Lets gatun.update make changes that break programs, such as a lost overload or a changed constant. */
    @Parameter(property = "gatun.acceptBreaking", defaultValue = "false")
    private boolean acceptBreaking;

    /** Generates from NAME.api without reading the headers, and so without their comments as Javadoc. */
    @Parameter(property = "javacpp.parser.skip", defaultValue = "false")
    private boolean skipParser;

    /** Generates the Java sources only, and builds no native library. */
    @Parameter(property = "javacpp.compiler.skip", defaultValue = "false")
    private boolean skipCompiler;

    /** The oldest Java that is to run the classes. Below 22 they have no overloads for MemorySegment. */
    @Parameter(property = "maven.compiler.release")
    private String release = "";

    /** Does nothing at all. */
    @Parameter(property = "gatun.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${session}", readonly = true)
    private MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    private MojoExecution execution;

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
    private List<Artifact> generatorClassPath;

    private final ToolchainManager toolchains;

    @Inject
    public BindMojo(ToolchainManager toolchains) {
        this.toolchains = toolchains;
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        Set<String> properties = new HashSet<>(session.getUserProperties().stringPropertyNames());
        properties.addAll(project.getProperties().stringPropertyNames());
        PropertyNames.of(execution.getMojoDescriptor().getParameters()).check(properties);
        if (skip) {
            getLog().info("Skipped, because of gatun.skip.");
            return;
        }

        File sources = new File(project.getBuild().getDirectory(), "generated-sources/gatun");
        Generator.on(toolchains.getToolchainFromBuildContext("jdk", session), generatorClassPath, getLog())
                .run(project.getBasedir(), writeRequest(sources));

        project.addCompileSourceRoot(sources.getPath());
        Resource resources = new Resource();
        resources.setDirectory(sources.getPath());
        resources.addExclude("**/*.java");
        project.addResource(resources);
    }

    /** Writes what the generator is to do, and returns the file. */
    private Path writeRequest(File sources) throws MojoExecutionException, MojoFailureException {
        JsonObject request = new JsonObject();
        request.add("presets", paths(presetFiles().stream()));
        request.add(
                "classPath",
                paths(project.getArtifacts().stream()
                        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                        .map(Artifact::getFile)));
        request.add("includePaths", paths(includePaths.stream()));
        request.add("linkPaths", paths(linkPaths.stream()));
        request.addProperty("platform", platform);
        request.addProperty("extension", extension);
        request.addProperty("cuda", cuda);
        request.addProperty("release", release);
        request.addProperty("update", update);
        request.addProperty("acceptBreaking", acceptBreaking);
        request.addProperty("skipParser", skipParser);
        request.addProperty("skipCompiler", skipCompiler);
        request.addProperty("apiDirectory", apiDirectory.getPath());
        request.addProperty("buildDirectory", project.getBuild().getDirectory());
        request.addProperty("sourceDirectory", sources.getPath());
        request.addProperty("nativeDirectory", nativeDirectory.getPath());
        Path folder = Path.of(project.getBuild().getDirectory(), "gatun");
        try {
            return Files.writeString(Files.createDirectories(folder).resolve("request.json"), request + "\n");
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot write to " + folder, e);
        }
    }

    private static JsonArray paths(Stream<File> files) {
        JsonArray paths = new JsonArray();
        files.forEach(file -> paths.add(file.getPath()));
        return paths;
    }

    private List<File> presetFiles() throws MojoFailureException {
        File root = new File(project.getBuild().getSourceDirectory());
        if (root.isDirectory()) {
            DirectoryScanner scanner = new DirectoryScanner();
            scanner.setBasedir(root);
            scanner.setIncludes(presets.toArray(String[]::new));
            scanner.setExcludes(new String[] {"**/package-info.java"});
            scanner.scan();
            if (scanner.getIncludedFiles().length > 0) {
                return Stream.of(scanner.getIncludedFiles())
                        .sorted()
                        .map(name -> new File(root, name))
                        .toList();
            }
        }
        throw new MojoFailureException("No file under " + root + " matches " + presets
                + ". Put the preset class in a package that ends in .presets, or set the parameter 'presets'.");
    }
}

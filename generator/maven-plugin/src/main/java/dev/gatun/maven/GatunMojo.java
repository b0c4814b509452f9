package dev.gatun.maven;

import dev.gatun.client.BuildFailure;
import dev.gatun.client.BuildTool;
import dev.gatun.client.Generator;
import dev.gatun.client.PropertyNames;
import dev.gatun.client.Request;
import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.DirectoryScanner;
import org.jspecify.annotations.Nullable;

/** The parameters that the goals share, and how they start the generator. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public abstract class GatunMojo extends AbstractMojo {
    /**
     * The target: {@code linux-x86_64}, {@code linux-arm64}, {@code macosx-arm64} or {@code windows-x86_64}. The
     * default is this machine.
     */
    @Parameter(property = "javacpp.platform")
    private String platform = "";

    /**
     * Several targets to build in one run, with commas between. Setting {@code javacpp.platform} narrows them to one.
     */
    @Parameter(property = "gatun.platforms")
    private List<String> platforms = List.of();

    /** A folder of classifier jars that other machines have built. Their platforms are not built again. */
    @Parameter(property = "gatun.nativeJars")
    private @Nullable File nativeJars;

    /** What follows the platform in the classifier, such as {@code -cuda} or {@code -gpl}. */
    @Parameter(property = "javacpp.platform.extension")
    private String extension = "";

    /**
     * Whether code that needs CUDA is real or stubbed. With {@code auto}, it is real only in the {@code -cuda}
     * classifier. With {@code on}, it is always real, and missing CUDA is an error. With {@code off}, it is never
     * real, and CUDA is not looked for.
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

    /**
     * The folder of each preset's {@code NAME.api}, the file that records its Java API. The first build writes that
     * file, and you commit it.
     */
    @Parameter(defaultValue = "${project.basedir}")
    private File apiDirectory;

    /**
     * Where the native libraries go, under {@code PACKAGE/CLASSIFIER}. The default puts them in the project's own jar.
     */
    @Parameter(defaultValue = "${project.build.outputDirectory}")
    private File nativeDirectory;

    /**
     * Rewrites this platform's part of {@code NAME.api} from the headers. Without it, the build fails if the headers
     * give another API.
     */
    @Parameter(property = "gatun.update", defaultValue = "false")
    private boolean update;

    /** Lets an update make changes that break programs, such as a lost overload or a changed constant. */
    @Parameter(property = "gatun.acceptBreaking", defaultValue = "false")
    private boolean acceptBreaking;

    /** Generates from {@code NAME.api} without reading the headers. The Javadoc then lacks the headers' comments. */
    @Parameter(property = "javacpp.parser.skip", defaultValue = "false")
    private boolean skipParser;

    /** Generates the Java sources only, and builds no native library. */
    @Parameter(property = "javacpp.compiler.skip", defaultValue = "false")
    private boolean skipCompiler;

    /**
     * The oldest Java version that is to run the classes, from 17. Below 22 they have no {@code MemorySegment}
     * overloads.
     */
    @Parameter(property = "maven.compiler.release")
    private String release = "";

    /** Skips the goal. */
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

    private final String goal;

    GatunMojo(ToolchainManager toolchains, String goal) {
        this.goal = goal;
        this.toolchains = toolchains;
    }

    @Override
    public void execute() throws MojoFailureException {
        try {
            bind();
        } catch (BuildFailure e) {
            throw new MojoFailureException(e.getMessage(), e.getCause());
        }
    }

    private void bind() throws BuildFailure {
        Set<String> properties = new HashSet<>(session.getUserProperties().stringPropertyNames());
        properties.addAll(project.getProperties().stringPropertyNames());
        propertyNames(execution.getMojoDescriptor().getPluginDescriptor().getMojos())
                .check(properties);
        if (skip) {
            getLog().info("Skipped, because of gatun.skip.");
            return;
        }

        File sources = new File(project.getBuild().getDirectory(), "generated-sources/gatun");
        BuildTool maven =
                new BuildTool(getLog()::info, getLog()::warn, "ask maven-toolchains-plugin for the version [22,)");
        new Generator(java(), generatorClassPath.stream().map(Artifact::getFile).toList(), maven)
                .run(project.getBasedir(), request(sources));

        finish(project, sources);
    }

    /** Tells Maven what the generator has made. */
    abstract void finish(MavenProject project, File sources) throws BuildFailure;

    /** Returns none if there is only javacpp.platform, or this machine. */
    final List<String> targets() {
        return isNarrowed()
                ? List.of(platform + extension)
                : platforms.stream().map(String::strip).toList();
    }

    final boolean isNarrowed() {
        return !platform.isEmpty() && !platforms.isEmpty() && !platforms.equals(List.of(platform + extension));
    }

    final MavenSession session() {
        return session;
    }

    private static PropertyNames propertyNames(List<MojoDescriptor> goals) {
        return new PropertyNames(goals.stream()
                .flatMap(goal -> goal.getParameters().stream())
                .map(parameter -> Objects.requireNonNullElse(parameter.getExpression(), ""))
                .filter(expression -> expression.startsWith("${" + PropertyNames.PREFIX))
                .map(expression -> expression.substring(2, expression.length() - 1))
                .distinct()
                .sorted()
                .toList());
    }

    private String java() throws BuildFailure {
        Toolchain jdk = toolchains.getToolchainFromBuildContext("jdk", session);
        if (jdk != null) {
            return jdk.findTool("java");
        }
        if (Runtime.version().feature() < Generator.OLDEST_JAVA) {
            throw new BuildFailure("Gatun needs JDK " + Generator.OLDEST_JAVA + " or later, and Maven runs on "
                    + Runtime.version().feature() + ". Set JAVA_HOME to a newer JDK, or add the goal"
                    + " select-jdk-toolchain of maven-toolchains-plugin with the version [22,). If the project has that"
                    + " goal already, put a phase first so that it runs, as in `mvn validate gatun:" + goal + "`.");
        }
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    private Request request(File sources) throws BuildFailure {
        List<File> classPath = project.getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .map(Artifact::getFile)
                .toList();
        return new Request(
                goal,
                presetFiles(),
                classPath,
                includePaths,
                linkPaths,
                platform,
                extension,
                targets(),
                cuda,
                release,
                update,
                acceptBreaking,
                skipParser,
                skipCompiler,
                apiDirectory,
                new File(project.getBuild().getDirectory()),
                sources,
                nativeDirectory,
                List.of(new File(project.getBuild().getOutputDirectory())),
                nativeJars);
    }

    private List<File> presetFiles() throws BuildFailure {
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
        throw new BuildFailure("No file under " + root + " matches " + presets
                + ". Put the preset class in a package that ends in .presets, or set the parameter 'presets'.");
    }
}

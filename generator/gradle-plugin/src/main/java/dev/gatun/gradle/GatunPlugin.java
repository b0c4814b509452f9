package dev.gatun.gradle;

import dev.gatun.client.BuildFailure;
import dev.gatun.client.Generator;
import dev.gatun.client.Packed;
import dev.gatun.client.PropertyNames;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gradle.api.Action;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.JavaVersion;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.ModuleDependency;
import org.gradle.api.file.Directory;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.bundling.Jar;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.jvm.toolchain.JavaLanguageVersion;
import org.gradle.jvm.toolchain.JavaToolchainService;

/**
 * The plugin {@code dev.gatun} binds the project's presets before its Java is compiled, in the task {@code gatunBind}.
 * The task {@code gatunUpdate} rewrites each {@code NAME.api} for all its platforms, and {@code gatunNativeJar} packs
 * the native libraries into a jar of their own.
 *
 * <p>Give a property with {@code -P} or {@code -D}. The property {@code gatun.skip} turns the binding off.
 */
public final class GatunPlugin implements Plugin<Project> {
    private static final int FALLBACK_JAVA = 25;

    private static final PropertyNames PROPERTIES = new PropertyNames(
            List.of("gatun.acceptBreaking", "gatun.cuda", "gatun.nativeJars", "gatun.skip", "gatun.update"));

    /** The beginnings of the names of the variables that the generator reads. */
    private static final List<String> VARIABLES = List.of(
            "CXX",
            "CFLAGS",
            "LDFLAGS",
            "CUDA",
            "GATUN_",
            "CMAKE_",
            "PKG_CONFIG",
            "CPATH",
            "CPLUS_INCLUDE_PATH",
            "C_INCLUDE_PATH",
            "INCLUDE",
            "LIBRARY_PATH");

    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(JavaPlugin.class);
        project.getPluginManager().apply(PlatformPlugin.class);
        Switches switches = new Switches(project.getProviders());
        try {
            PROPERTIES.check(switches.namesOfGatuns());
        } catch (BuildFailure e) {
            throw new InvalidUserDataException(e.getMessage());
        }
        GatunExtension settings = project.getExtensions().create("gatun", GatunExtension.class);
        setDefaults(project, settings, switches);

        String runtime = Artifacts.gatun("gatun-runtime-platform");
        project.getDependencies().add(JavaPlugin.IMPLEMENTATION_CONFIGURATION_NAME, runtime);
        project.getPluginManager()
                .withPlugin(
                        "java-library",
                        applied -> project.getDependencies().add(JavaPlugin.API_CONFIGURATION_NAME, runtime));

        JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
        SourceSet main = java.getSourceSets().getByName(SourceSet.MAIN_SOURCE_SET_NAME);
        TaskProvider<BindTask> bind = registerBind(project, settings, main, switches);
        main.getJava().srcDir(bind.flatMap(BindTask::getSourceDirectory));
        main.getResources().srcDir(bind.flatMap(BindTask::getSourceDirectory));
        NativePacking packing = new NativePacking(project, java.getSourceSets(), settings, bind);
        TaskProvider<Jar> classifierJar = packing.registerJar();
        project.afterEvaluate(evaluated -> {
            if (settings.getPlatforms().get().isEmpty()) {
                packing.choose(classifierJar);
            } else {
                new Publishing(project, settings, switches).configure(bind);
            }
        });
    }

    private static void setDefaults(Project project, GatunExtension settings, Switches switches) {
        settings.getPlatform().convention(switches.text("javacpp.platform").orElse(Artifacts.thisMachine()));
        settings.getExtension()
                .convention(switches.text("javacpp.platform.extension").orElse(""));
        settings.getCuda().convention(switches.text("gatun.cuda").orElse("auto"));
        settings.getUpdate().convention(switches.flag("gatun.update"));
        settings.getAcceptBreaking().convention(switches.flag("gatun.acceptBreaking"));
        settings.getSkipParser().convention(switches.flag("javacpp.parser.skip"));
        settings.getSkipCompiler().convention(switches.flag("javacpp.compiler.skip"));
        settings.getNativeJars()
                .convention(project.getLayout().getProjectDirectory().dir(switches.text("gatun.nativeJars")));
        settings.getClassifierJar().convention(false);
        settings.getApiDirectory().convention(project.getLayout().getProjectDirectory());
        settings.getNativeDirectory()
                .convention(project.getLayout()
                        .getBuildDirectory()
                        .dir(settings.getPlatform()
                                .zip(
                                        settings.getExtension(),
                                        (platform, extension) -> "generated/gatun-native/" + platform + extension)));
        settings.getPresets()
                .from(project.fileTree(
                        "src/main/java",
                        tree -> tree.include("**/presets/*.java").exclude("**/package-info.java")));
        settings.getRelease().convention(project.provider(() -> releaseOf(compileJava(project))));
        settings.getGeneratorJava()
                .convention(project.provider(() -> Stream.of(
                                compilerVersionOf(compileJava(project)),
                                Runtime.version().feature())
                        .filter(version -> version >= Generator.OLDEST_JAVA)
                        .findFirst()
                        .orElse(FALLBACK_JAVA)));
    }

    private static JavaCompile compileJava(Project project) {
        return project.getTasks()
                .named(JavaPlugin.COMPILE_JAVA_TASK_NAME, JavaCompile.class)
                .get();
    }

    private static int releaseOf(JavaCompile task) {
        Provider<Integer> release = task.getOptions().getRelease();
        return release.isPresent()
                ? release.get()
                : Integer.parseInt(
                        JavaVersion.toVersion(task.getTargetCompatibility()).getMajorVersion());
    }

    private static int compilerVersionOf(JavaCompile task) {
        return task.getJavaCompiler().get().getMetadata().getLanguageVersion().asInt();
    }

    private static TaskProvider<BindTask> registerBind(
            Project project, GatunExtension settings, SourceSet main, Switches switches) {
        Configuration generator = generatorClassPath(project);
        JavaToolchainService toolchains = project.getExtensions().getByType(JavaToolchainService.class);
        TaskProvider<BindTask> bind = project.getTasks().register("gatunBind", BindTask.class, settings);
        Action<BindTask> common = task -> {
            task.setGroup("build");
            task.setEnabled(!switches.flag("gatun.skip").get());
            task.dependsOn(settings.getIncludePaths(), settings.getLinkPaths());
            task.getClassPath().from(project.getConfigurations().named(main.getCompileClasspathConfigurationName()));
            task.getGeneratorClassPath().from(generator);
            task.getLauncher()
                    .convention(toolchains.launcherFor(jdk -> jdk.getLanguageVersion()
                            .set(settings.getGeneratorJava().map(JavaLanguageVersion::of))));
            VARIABLES.forEach(prefix ->
                    task.getCompilerVariables().putAll(project.getProviders().environmentVariablesPrefixedBy(prefix)));
        };
        project.getTasks().register("gatunUpdate", BindTask.class, settings).configure(task -> {
            common.execute(task);
            task.setDescription("Reads the headers for every platform of each API file, and updates that file.");
            task.getGoal().set("update");
            Provider<Directory> unused = project.getLayout().getBuildDirectory().dir("tmp/gatunUpdate");
            task.getSourceDirectory().set(unused);
            task.getNativeDirectory().set(unused);
        });
        project.getTasks().register(Publishing.TASK, BindTask.class, settings).configure(task -> {
            common.execute(task);
            task.setDescription("Packs each platform's libraries into a jar, and writes the module descriptors.");
            task.getGoal().set("package");
            task.dependsOn(bind);
            task.getClassDirectories().from(main.getOutput());
            task.getBuiltLibraries().set(settings.getNativeDirectory());
            Provider<Directory> packed = project.getLayout()
                    .dir(project.getLayout().getBuildDirectory().map(build -> new Packed(build.getAsFile()).folder()));
            task.getSourceDirectory().set(packed);
            task.getNativeDirectory().set(packed);
        });
        bind.configure(task -> {
            common.execute(task);
            task.setDescription("Generates the bindings of the presets, and builds their native libraries.");
            task.getGoal().set("bind");
            task.getSourceDirectory()
                    .convention(project.getLayout().getBuildDirectory().dir("generated/sources/gatun"));
            task.getNativeDirectory().convention(settings.getNativeDirectory());
        });
        return bind;
    }

    /** The generator's POM picks libclang's classifier by a profile for the system, which Gradle does not evaluate. */
    private static Configuration generatorClassPath(Project project) {
        Configuration generator = project.getConfigurations().create("gatunGenerator");
        generator.setCanBeConsumed(false);
        generator.setDescription("The generator, which runs in a JVM of its own.");
        ModuleDependency tool = (ModuleDependency) project.getDependencies().create(Artifacts.gatun("gatun-cli"));
        ModuleDependency llvm = (ModuleDependency) project.getDependencies().create(Artifacts.llvmForThisMachine());
        generator.getDependencies().add(tool.exclude(Map.of("group", "org.bytedeco", "module", "llvm")));
        generator.getDependencies().add(llvm.setTransitive(false));
        return generator;
    }
}

package dev.gatun.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;

/** The block {@code gatun} has the settings of the plugin {@code dev.gatun}. */
public interface GatunExtension {
    /**
     * The target, such as {@code macosx-arm64}. The default is the property {@code javacpp.platform}, or else this
     * machine.
     */
    @Input
    Property<String> getPlatform();

    /**
     * What follows the platform in the classifier, such as {@code -cuda}. The default is the property
     * {@code javacpp.platform.extension}.
     */
    @Input
    Property<String> getExtension();

    /** Several targets to build in one run, each with a jar of its own. With maven-publish, they are published together. */
    @Input
    ListProperty<String> getPlatforms();

    /** A folder of classifier jars that other machines have built. The default is the property {@code gatun.nativeJars}. */
    @Internal("A build with several targets always starts the generator")
    DirectoryProperty getNativeJars();

    /**
     * Whether code that needs CUDA is real or stubbed: {@code auto}, {@code on} or {@code off}, as in Maven. The
     * default is the property {@code gatun.cuda}, or else {@code auto}.
     */
    @Input
    Property<String> getCuda();

    /**
     * The sources of the presets. The default is those in each package of {@code src/main/java} that ends in
     * {@code .presets}.
     */
    @InputFiles
    @IgnoreEmptyDirectories
    @PathSensitive(PathSensitivity.ABSOLUTE)
    ConfigurableFileCollection getPresets();

    /** Folders searched for headers, before those that the presets name. */
    @Internal("The generator watches what is in them")
    ConfigurableFileCollection getIncludePaths();

    /** Folders searched for libraries, before those that the presets name. */
    @Internal("The generator watches what is in them")
    ConfigurableFileCollection getLinkPaths();

    /** The folder of each preset's {@code NAME.api}. The default is the project's folder. */
    @Internal("The generator watches the files")
    DirectoryProperty getApiDirectory();

    /**
     * Where the native libraries go, under {@code PACKAGE/CLASSIFIER}. The default is
     * {@code build/generated/gatun-native/CLASSIFIER}.
     */
    @Internal("It is an output of the task")
    DirectoryProperty getNativeDirectory();

    /** Puts the native libraries in a jar of their own, and not in the project's jar. The default is false. */
    @Internal("It only changes the packing")
    Property<Boolean> getClassifierJar();

    /** Rewrites this platform's part of {@code NAME.api} from the headers. The default is the property {@code gatun.update}. */
    @Input
    Property<Boolean> getUpdate();

    /** Lets an update break programs. The default is the property {@code gatun.acceptBreaking}. */
    @Input
    Property<Boolean> getAcceptBreaking();

    /** Generates from {@code NAME.api} without reading the headers. The default is the property {@code javacpp.parser.skip}. */
    @Input
    Property<Boolean> getSkipParser();

    /** Builds no native library. The default is the property {@code javacpp.compiler.skip}. */
    @Input
    Property<Boolean> getSkipCompiler();

    /** The oldest Java version that is to run the classes. The default is what {@code compileJava} compiles for. */
    @Input
    Property<Integer> getRelease();

    /**
     * The version of the JDK that runs the generator. The default is the project's JDK or Gradle's own, if that is 22
     * or later, and otherwise 25.
     */
    @Internal("The task has its launcher")
    Property<Integer> getGeneratorJava();
}

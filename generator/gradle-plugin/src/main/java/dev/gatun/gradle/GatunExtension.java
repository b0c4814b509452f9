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

/** The {@code gatun} block. Most of it has the names and the meanings of the Maven plugin's parameters. */
public interface GatunExtension {
    /** The target, such as macosx-arm64. The default is {@code javacpp.platform}, or else this machine. */
    @Input
    Property<String> getPlatform();

    /** What follows the platform in the classifier, such as -cuda. The default is {@code javacpp.platform.extension}. */
    @Input
    Property<String> getExtension();

    /** Several targets to build in one run, each with a jar of its own. With maven-publish, they are published together. */
    @Input
    ListProperty<String> getPlatforms();

    /** A folder of classifier jars that other machines have built. The default is {@code gatun.nativeJars}. */
    @Internal("A build with several targets always starts the generator")
    DirectoryProperty getNativeJars();

    /** Whether what needs CUDA is real or stubbed: auto, on or off. The default is {@code gatun.cuda}. */
    @Input
    Property<String> getCuda();

    /** The sources of the presets. By default, those in any package of src/main/java that ends in .presets. */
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

    /** The folder of each preset's NAME.api. The default is the project's. */
    @Internal("The generator watches the files")
    DirectoryProperty getApiDirectory();

    /** Where the native libraries go, under PACKAGE/CLASSIFIER. */
    @Internal("It is an output of the task")
    DirectoryProperty getNativeDirectory();

    /** Whether the libraries go in a jar of their own, with the classifier, and not in the project's jar. */
    @Internal("It only changes the packing")
    Property<Boolean> getClassifierJar();

    /** Rewrites this platform's part of NAME.api from the headers. The default is {@code gatun.update}. */
    @Input
    Property<Boolean> getUpdate();

    /** Lets an update break programs. The default is {@code gatun.acceptBreaking}. */
    @Input
    Property<Boolean> getAcceptBreaking();

    /** Generates from NAME.api without reading the headers. The default is {@code javacpp.parser.skip}. */
    @Input
    Property<Boolean> getSkipParser();

    /** Builds no native library. The default is {@code javacpp.compiler.skip}. */
    @Input
    Property<Boolean> getSkipCompiler();

    /** The oldest Java that is to run the classes. The default is what compileJava compiles for. */
    @Input
    Property<Integer> getRelease();

    /** The JDK that runs the generator. By default the project's or else Gradle's own, if that is 22 or later, or else 25. */
    @Internal("The task has its launcher")
    Property<Integer> getGeneratorJava();
}

package dev.gatun.request;

import java.nio.file.Path;
import java.util.List;

/**
 * One library to bind for one platform, from flags or from a preset.
 *
 * @param name names the jars and the native library
 * @param globalClass the qualified name of the class that holds free functions, variables and constants
 * @param classifier the target, such as {@code linux-x86_64}
 * @param headers files, or names on the include path
 * @param sources C and C++ files to compile into the native library
 * @param defines each {@code NAME} or {@code NAME=VALUE}
 * @param standard the language standard, such as {@code c++17}
 */
public record BindRequest(
        String name,
        String javaPackage,
        String globalClass,
        String classifier,
        List<String> headers,
        List<Path> sources,
        List<Path> includePath,
        List<String> defines,
        List<Path> libraryPath,
        List<String> libraries,
        String standard,
        List<Directive> directives,
        PresetOptions options) {

    /** One that flags describe. */
    public BindRequest(
            String name,
            String javaPackage,
            String globalClass,
            String classifier,
            List<String> headers,
            List<Path> sources,
            List<Path> includePath,
            List<String> defines,
            List<Path> libraryPath,
            List<String> libraries,
            String standard,
            List<Directive> directives) {
        this(
                name,
                javaPackage,
                globalClass,
                classifier,
                headers,
                sources,
                includePath,
                defines,
                libraryPath,
                libraries,
                standard,
                directives,
                PresetOptions.NONE);
    }

    /** Returns this with other things to compile. */
    public BindRequest compiling(List<String> headers, List<Path> sources, List<Path> includePath) {
        return new BindRequest(
                name,
                javaPackage,
                globalClass,
                classifier,
                headers,
                sources,
                includePath,
                defines,
                libraryPath,
                libraries,
                standard,
                directives,
                options);
    }

    /** Returns this with other macros. */
    public BindRequest defining(List<String> defines) {
        return new BindRequest(
                name,
                javaPackage,
                globalClass,
                classifier,
                headers,
                sources,
                includePath,
                defines,
                libraryPath,
                libraries,
                standard,
                directives,
                options);
    }

    /** Returns this with other things to link. */
    public BindRequest linking(List<Path> libraryPath, List<String> libraries) {
        return new BindRequest(
                name,
                javaPackage,
                globalClass,
                classifier,
                headers,
                sources,
                includePath,
                defines,
                libraryPath,
                libraries,
                standard,
                directives,
                options);
    }
}

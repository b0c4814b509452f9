package dev.gatun.request;

import java.nio.file.Path;
import java.util.List;

/**
 * One library to bind for one platform, from flags or from a preset.
 *
 * @param name names the jars and the native library
 * @param globalClass the qualified name of the class that holds free functions, variables and constants
 * @param classifier the target, such as {@code linux-x86_64}
 */
public record BindRequest(
        String name,
        String javaPackage,
        String globalClass,
        String classifier,
        Compilation compilation,
        Linkage linkage,
        List<Directive> directives,
        PresetOptions options) {

    public List<String> headers() {
        return compilation.headers();
    }

    public List<Path> sources() {
        return compilation.sources();
    }

    public List<Path> includePath() {
        return compilation.includePath();
    }

    public List<String> defines() {
        return compilation.defines();
    }

    public String standard() {
        return compilation.standard();
    }

    public List<Path> libraryPath() {
        return linkage.libraryPath();
    }

    public List<String> libraries() {
        return linkage.libraries();
    }

    /** Returns this with other things to compile. */
    public BindRequest compiling(List<String> headers, List<Path> sources, List<Path> includePath) {
        return with(
                new Compilation(headers, sources, includePath, defines(), standard(), compilation.flags()), linkage);
    }

    /** Returns this with other macros. */
    public BindRequest defining(List<String> defines) {
        return with(
                new Compilation(headers(), sources(), includePath(), defines, standard(), compilation.flags()),
                linkage);
    }

    /** Returns this with other things to link. */
    public BindRequest linking(List<Path> libraryPath, List<String> libraries) {
        return with(compilation, new Linkage(libraryPath, libraries, linkage.opened(), linkage.packages()));
    }

    public BindRequest with(Compilation compilation, Linkage linkage) {
        return new BindRequest(name, javaPackage, globalClass, classifier, compilation, linkage, directives, options);
    }
}

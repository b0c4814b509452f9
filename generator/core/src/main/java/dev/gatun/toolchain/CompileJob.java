package dev.gatun.toolchain;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One translation unit to compile. Every path is absolute.
 *
 * @param source compiled as C if its name ends in {@code .c}, and otherwise as C++
 * @param standard a C or C++ standard; a unit in the other language gets the default
 * @param hideSymbols whether symbols are private to the library unless their attributes export them
 * @param workFolder left out of {@code __FILE__}, so that the object does not depend on where it was built
 * @param shards those that it is one of, or the header of
 */
public record CompileJob(
        Path source,
        Path object,
        String standard,
        List<Path> includePath,
        List<String> defines,
        boolean hideSymbols,
        Path workFolder,
        @Nullable Shards shards) {

    /** Returns whether this precompiles the header of the shards. */
    public boolean isHeader() {
        return shards != null && source.equals(shards.header());
    }

    /** Returns the job without its paths, for telling whether two folders would get the same object. */
    public CompileJob anywhere() {
        Path here = Path.of(".");
        return new CompileJob(source.getFileName(), here, standard, List.of(), defines, hideSymbols, here, shards);
    }

    /** Returns the job for one stage of this one. */
    public CompileJob between(Path from, Path to) {
        return new CompileJob(from, to, standard, includePath, defines, hideSymbols, workFolder, shards);
    }

    /** Returns the job as if it were none of the shards. */
    public CompileJob alone() {
        return new CompileJob(source, object, standard, includePath, defines, hideSymbols, workFolder, null);
    }

    /** Returns the name of the source's language, as {@code -x} takes it. */
    String language() {
        if (source.toString().endsWith(".bc")) {
            return "ir";
        }
        return isC() ? "c" : isHeader() ? "c++-header" : "c++";
    }

    public boolean isC() {
        return source.toString().endsWith(".c");
    }

    /** Returns where the compiler is to list the headers that it reads. */
    public Path dependencyFile() {
        return Path.of(object + ".d");
    }

    /** Returns the standard for this unit's language. */
    public String languageStandard() {
        if (standard.contains("++")) {
            return isC() ? "gnu17" : standard;
        }
        return isC() ? standard : "c++17";
    }
}

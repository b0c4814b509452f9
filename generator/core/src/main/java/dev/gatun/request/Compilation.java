package dev.gatun.request;

import java.nio.file.Path;
import java.util.List;

/**
 * What the compiler is given.
 *
 * @param headers files, or names on the include path
 * @param sources C and C++ files to compile into the native library
 * @param defines each {@code NAME} or {@code NAME=VALUE}
 * @param standard the language standard, such as {@code c++17}
 * @param flags what else a package says that its users must give the compiler, and the linker
 */
public record Compilation(
        List<String> headers,
        List<Path> sources,
        List<Path> includePath,
        List<String> defines,
        String standard,
        List<String> flags) {
    public Compilation(
            List<String> headers, List<Path> sources, List<Path> includePath, List<String> defines, String standard) {
        this(headers, sources, includePath, defines, standard, List.of());
    }
}

package dev.gatun.request;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Where to ask what a library needs.
 *
 * @param modules those of pkg-config
 * @param targets those of CMake
 * @param project the folder of the CMake project that has the targets, unless they are installed
 * @param options CMake's variables, each {@code NAME=VALUE}
 * @param flags a compiler's flags that the user gave outright
 */
public record Packages(
        List<String> modules, List<String> targets, Optional<Path> project, List<String> options, List<String> flags) {
    public static final Packages NONE = new Packages(List.of(), List.of(), Optional.empty(), List.of(), List.of());
}

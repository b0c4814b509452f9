package dev.gatun.read;

import dev.gatun.request.BindRequest;
import dev.gatun.request.Lists;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.Toolchain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What the linked libraries define, as C++ names it. */
final class LinkedNames {
    private LinkedNames() {}

    /** Returns the demangled names that have template arguments. A library that is missing is the linker's to report. */
    static List<String> ofInstances(BindRequest request, Toolchain toolchain) {
        List<String> symbols = request.libraries().stream()
                .flatMap(name -> find(name, request, toolchain).stream())
                .flatMap(library -> Binaries.exports(library).stream())
                .toList();
        return symbols.isEmpty()
                ? List.of()
                : Binaries.demangle(symbols, toolchain.platform()).values().stream()
                        .filter(name -> name.contains("<"))
                        .sorted()
                        .toList();
    }

    private static Optional<Path> find(String name, BindRequest request, Toolchain toolchain) {
        return Lists.union(request.libraryPath(), toolchain.compiler().facts().libraryPath()).stream()
                .flatMap(folder ->
                        toolchain.platform().linkableFileNames(name).stream().map(folder::resolve))
                .filter(Files::isRegularFile)
                .findFirst();
    }
}

package dev.gatun.tests.platforms;

import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Visual C++ as nearly as Debian has it. clang-cl and lld-link have its flags, its ABI and its formats. The headers and
 * the import libraries are wine's, and libc++ stands in for the C++ library.
 *
 * @param environment what a developer prompt would set
 */
record ClangCl(Path compiler, Path linker, Map<String, String> environment) {
    private static final Path OWN = Path.of("src/test/resources/msvc").toAbsolutePath();
    private static final Path WINE_HEADERS = Path.of("/usr/include/wine/wine");
    private static final Path WINE_LIBRARIES = Path.of("/usr/lib/x86_64-linux-gnu/wine/x86_64-windows");

    /** These need more of the static runtime than {@code runtime.cpp} has. */
    private static final List<String> FLAGS = List.of("/GS-", "/Zc:threadSafeInit-");

    /** Builds in the folder the libraries that every object asks for. */
    static ClangCl setUpIn(Path folder) throws IOException {
        Path linker = Require.program("lld-link").toRealPath().resolveSibling("lld-link");
        Path compiler = Require.file(linker.resolveSibling("clang-cl"));
        List<Path> headers = List.of(
                OWN.resolve("include"),
                linker.getParent().resolveSibling("include/c++/v1"),
                WINE_HEADERS.resolve("msvcrt"),
                WINE_HEADERS.resolve("windows"));
        headers.forEach(Require::folder);
        ClangCl tools = new ClangCl(
                compiler,
                linker,
                Map.of(
                        "CXX", compiler.toString(),
                        "CFLAGS", FLAGS.getFirst(),
                        "CXXFLAGS", String.join(" ", FLAGS),
                        "LDFLAGS", "/NODEFAULTLIB:oldnames",
                        "INCLUDE", headers.stream().map(Path::toString).collect(Collectors.joining(";")),
                        "LIB", folder.toString()));

        List<String> names = List.of("ucrtbase", "vcruntime140", "kernel32");
        for (String name : names) {
            Files.copy(WINE_LIBRARIES.resolve("lib" + name + ".a"), folder.resolve(name + ".lib"));
        }
        tools.run(
                linker,
                "/MACHINE:X64",
                "/DEF:" + OWN.resolve("msvcp140.def"),
                "/OUT:" + folder.resolve("msvcp140.lib"));
        Path runtime = tools.compile(OWN.resolve("runtime.cpp"), folder);
        tools.run(Require.program("llvm-lib"), "/OUT:" + folder.resolve("msvcrt.lib"), runtime);
        return tools;
    }

    /** Builds a DLL, and leaves no import library beside it. */
    void buildDll(Path source, Path dll) throws IOException {
        Path imports = dll.resolveSibling("unwanted.lib");
        Path object = compile(source, dll.getParent());
        run(linker, "/DLL", "/NODEFAULTLIB:oldnames", "/OUT:" + dll, "/IMPLIB:" + imports, object);
        Files.delete(imports);
    }

    private Path compile(Path source, Path folder) {
        Path object = folder.resolve(source.getFileName() + ".obj");
        List<Object> command = new ArrayList<>(List.of(compiler, "/c", "/w", "/MD", "/EHs", "/std:c++17"));
        command.addAll(FLAGS);
        run(Stream.concat(command.stream(), Stream.of("/Fo" + object, "/Tp" + source))
                .toArray());
        return object;
    }

    private void run(Object... command) {
        Run.of(List.of(command), environment).output();
    }
}

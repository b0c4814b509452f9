package dev.gatun.toolchain;

import dev.gatun.clang.Libclang;
import dev.gatun.request.Lists;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The compiler for one target.
 *
 * <p>{@code CXX}, {@code CXXFLAGS}, {@code CFLAGS} and {@code LDFLAGS} mean what they do to make.
 * {@code GATUN_COMPILER_LAUNCHER} names a program such as ccache to put before whichever compiler is chosen.
 * {@code GATUN_ZIG} names zig, and {@code GATUN_MACOS_LIBCXX} the libc++ that it needs to link for macOS.
 */
public record Toolchain(Platform platform, NativeCompiler compiler, Path cache) {
    public static final String LAUNCHER = "GATUN_COMPILER_LAUNCHER";
    private static final Map<Platform, Toolchain> FOUND = new ConcurrentHashMap<>();

    /** Finds and queries the compiler, once in a process. */
    public static Toolchain find(Platform platform) {
        return FOUND.computeIfAbsent(platform, _ -> find(platform, System.getenv()));
    }

    /** Finds and queries the compiler that these environment variables choose. */
    public static Toolchain find(Platform platform, Map<String, String> environment) {
        Environment variables = new Environment(environment);
        return new Toolchain(platform, new CompilerSearch(platform, variables).find(), variables.cache());
    }

    /** Returns this with more of clang's flags on each command line. Another compiler must be given none. */
    public Toolchain with(List<String> flags) {
        return compiler instanceof GnuCompiler gnu ? new Toolchain(platform, gnu.with(flags), cache) : this;
    }

    /** Returns this with the compiler that is quickest for thunks. */
    public Toolchain forThunks() {
        return compiler instanceof GnuCompiler gnu
                ? new Toolchain(platform, OwnClang.inPlaceOf(gnu, this).orElse(gnu), cache)
                : this;
    }

    /** Returns the compiler's separate stages, if it has any. */
    public Optional<Stages> stages() {
        return compiler instanceof GnuCompiler gnu
                        && gnu.facts().isClang()
                        && gnu.zig().isEmpty()
                        && platform.os() == Platform.Os.LINUX
                ? Optional.of(new Stages(gnu))
                : Optional.empty();
    }

    /** Returns the file that {@code -l NAME} means, in these folders or else in the compiler's own. */
    public Optional<Path> findLibrary(String name, List<Path> libraryPath) {
        List<String> fileNames = name.startsWith(":") ? List.of(name.substring(1)) : platform.linkableFileNames(name);
        return Lists.union(libraryPath, compiler.facts().libraryPath()).stream()
                .flatMap(folder -> fileNames.stream().map(folder::resolve))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Returns the arguments with which libclang sees the system's headers as this compiler does. */
    public List<String> clangArguments() {
        CompilerFacts facts = compiler.facts();
        List<String> arguments = new ArrayList<>(List.of("--target=" + facts.triple(), "-nostdinc"));
        arguments.addAll(List.of("-resource-dir", Libclang.resourceDirectory().toString()));
        facts.defines().forEach(define -> arguments.add("-D" + define));
        systemIncludeRoots().forEach(root -> arguments.addAll(List.of("-isystem", root.toString())));
        facts.frameworkPath().forEach(root -> arguments.addAll(List.of("-iframework", root.toString())));
        return List.copyOf(arguments);
    }

    /**
     * Returns the compiler's search list, in order and with symbolic links resolved. Its builtin headers name
     * intrinsics that only it has, so libclang's take their place, or come first where it has no such folder.
     */
    public List<Path> systemIncludeRoots() {
        Path builtins = Libclang.resourceDirectory().resolve("include");
        List<Path> roots = compiler.facts().includePath().stream()
                .filter(root -> !root.endsWith("include-fixed"))
                .flatMap(root -> holdsBuiltins(root)
                        ? Stream.concat(Stream.of(builtins), CompilerLibraries.copiedFrom(root, cache).stream())
                        : Stream.of(root))
                .distinct()
                .toList();
        return roots.contains(builtins)
                ? roots
                : Stream.concat(Stream.of(builtins), roots.stream()).toList();
    }

    private static boolean holdsBuiltins(Path root) {
        return Stream.of("stdnoreturn.h", "stdarg.h", "unwind.h").allMatch(name -> Files.exists(root.resolve(name)));
    }
}

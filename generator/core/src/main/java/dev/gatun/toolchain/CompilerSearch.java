package dev.gatun.toolchain;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform.Os;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Chooses a compiler: {@code CXX}, then the host's own or an installed cross g++, then zig. */
record CompilerSearch(Platform platform, Environment environment) {
    NativeCompiler find() {
        return fromCxx().or(this::installed).or(this::zig).orElseThrow(this::noCompiler);
    }

    /** One {@code CXX} serves a whole build, so it is passed over for a cross target that it does not compile for. */
    private Optional<NativeCompiler> fromCxx() {
        Optional<NativeCompiler> chosen = environment
                .get("CXX")
                .map(cxx -> new File(cxx).isFile() ? Command.of(cxx) : new Command(environment.words("CXX")))
                .map(this::identify);
        if (chosen.isEmpty() || targetsPlatform(chosen.get())) {
            return chosen;
        }
        if (platform.isHost()) {
            throw new InputException("CXX (" + chosen.get().facts().command() + ") compiles for "
                    + chosen.get().facts().triple() + ", not for " + platform.classifier()
                    + ": unset it, or name its target with --platform");
        }
        return Optional.empty();
    }

    private Optional<NativeCompiler> installed() {
        return programNames().stream()
                .flatMap(name -> environment.findOnPath(name).stream())
                .map(program -> identify(Command.of(program)))
                .filter(this::targetsPlatform)
                .findFirst();
    }

    private List<String> programNames() {
        if (platform.isHost()) {
            return switch (platform.os()) {
                case LINUX -> List.of("g++", "c++", "clang++");
                case MACOS -> List.of("clang++", "c++");
                case WINDOWS -> List.of("cl", "g++", "clang++");
            };
        }
        // Debian's default MinGW has no std::thread; its "posix" twin does.
        return List.of(platform.gnuTriple() + "-g++-posix", platform.gnuTriple() + "-g++");
    }

    /** The pinned zig comes before the one on PATH, whose version is anyone's guess. */
    private Optional<NativeCompiler> zig() {
        Path prefix = environment.packagePrefix("zig");
        Optional<Path> zig = environment
                .get("GATUN_ZIG")
                .map(Path::of)
                .or(() -> Environment.findIn(List.of(prefix.resolve("bin"), prefix.resolve("Library/bin")), "zig"))
                .or(() -> environment.findOnPath("zig"));
        if (zig.isPresent() && platform.os() == Os.MACOS) {
            // Fail now, and not after the headers are read and the shim is compiled.
            MacLibcxx.dylib(environment);
        }
        return zig.map(program -> GnuCompiler.ofZig(platform, program, environment));
    }

    private NativeCompiler identify(Command driver) {
        return MsvcCompiler.isNamedIn(driver)
                ? MsvcCompiler.of(driver, environment)
                : GnuCompiler.of(platform, driver, environment);
    }

    private boolean targetsPlatform(NativeCompiler compiler) {
        return Platform.ofTriple(compiler.facts().triple()).equals(Optional.of(platform.base()));
    }

    private InputException noCompiler() {
        // With no preset named, a checkout's script would fetch the packages of them all. zlib is the smallest.
        String zig = "get zig with Gatun's `cppbuild.sh -platform " + platform.classifier() + " install zlib`";
        String remedy = switch (platform.os()) {
            case LINUX ->
                platform.isHost()
                        ? "install g++"
                        : "install " + platform.gnuTriple() + "-g++ (Debian: g++-"
                                + platform.gnuTriple().replace('_', '-') + "), " + zig;
            case MACOS -> platform.isHost() ? "run `xcode-select --install`" : zig;
            case WINDOWS ->
                platform.isHost()
                        ? "install Visual Studio's C++ tools and run from an x64 Native Tools Command Prompt"
                        : "install MinGW-w64 (Debian: g++-mingw-w64-x86-64-posix), " + zig;
        };
        return new InputException(
                "no C++ compiler for " + platform.classifier() + ": " + remedy + ", or set CXX or GATUN_ZIG");
    }
}

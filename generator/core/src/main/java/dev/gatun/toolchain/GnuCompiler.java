package dev.gatun.toolchain;

import dev.gatun.request.Lists;
import dev.gatun.toolchain.Platform.Os;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** g++, clang++ and zig, which share GCC's command line. */
record GnuCompiler(Platform platform, Command driver, Optional<Path> zig, CompilerFacts facts, Environment environment)
        implements NativeCompiler {
    static final String OLDEST_MACOS = "13.0";

    static GnuCompiler of(Platform platform, Command driver, Environment environment) {
        return new GnuCompiler(platform, driver, Optional.empty(), query(driver, environment), environment);
    }

    static GnuCompiler ofZig(Platform platform, Path zig, Environment environment) {
        Command driver = Command.of(zig).with("c++", "-target", platform.zigTarget());
        return new GnuCompiler(platform, driver, Optional.of(zig), query(driver, environment), environment);
    }

    GnuCompiler with(List<String> flags) {
        return new GnuCompiler(platform, driver.with(flags), zig, facts, environment);
    }

    private static CompilerFacts query(Command driver, Environment environment) {
        return CompilerFacts.query(driver.with(environment.words("CXXFLAGS")));
    }

    @Override
    public Command compileCommand(CompileJob job) {
        return new Command(environment.words(Toolchain.LAUNCHER))
                .with(driver.words())
                .with("-c", "-g0", "-w", "-pipe", "-std=" + job.languageStandard())
                .with(optimisation(job.shards()))
                .with("-ffunction-sections", "-fdata-sections", "-ffile-prefix-map=" + job.workFolder() + "=.")
                // Every error and its whole history, so that each can be traced to a thunk.
                .with(facts.isClang() ? "-ferror-limit=0" : "-fmax-errors=0")
                // GCC would make a second function of each thunk's handler, with unwind tables of its own.
                .with(facts.isClang() ? List.of() : List.of("-fno-reorder-blocks-and-partition"))
                .with(job.isC() ? List.of() : List.of("-ftemplate-backtrace-limit=0", "-fvisibility-inlines-hidden"))
                .with(job.hideSymbols() ? List.of("-fvisibility=hidden") : List.of())
                .with(targetFlags())
                .withEach("-I", job.includePath())
                .withEach("-D", job.defines())
                .with(environment.words(job.isC() ? "CFLAGS" : "CXXFLAGS"))
                .with("-MD", "-MT", "unit", "-MF", job.dependencyFile().toString())
                // The objects of shards are read, so they must have code.
                .with(job.shards() == null ? List.of() : List.of("-fno-lto"))
                .with(sharedHeaderFlags(job))
                .with("-x", job.language(), job.source().toString())
                .with("-o", job.object().toString());
    }

    private List<String> optimisation(@Nullable Shards shards) {
        if (shards == null) {
            return List.of("-O2");
        }
        String level = shards.fullyOptimised() ? "-O2" : "-Og";
        if (facts.isClang()) {
            return List.of(level);
        }
        // A static variable that a shard only reads or only writes must stay, to show which thunks use it.
        if (facts.version().matches(".*gcc version [5-8]\\..*")) {
            return List.of("-O0");
        }
        // Most thunks are a few instructions, so padding would be a twentieth of a large shim. Loops stay aligned.
        return List.of(level, "-fno-ipa-reference-addressable", "-falign-functions=1", "-falign-jumps=1");
    }

    /** GCC finds a precompiled header by itself. */
    private List<String> sharedHeaderFlags(CompileJob job) {
        Shards shards = job.shards();
        if (shards == null) {
            return List.of();
        }
        if (!facts.isClang()) {
            return job.source().equals(shards.unabridged()) ? List.of("-fno-toplevel-reorder") : List.of();
        }
        // The header is written again before each attempt, and its text is what decides whether it is compiled again.
        return job.isHeader()
                ? List.of("-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp")
                : List.of("-include-pch", shards.precompiled().toString());
    }

    @Override
    public boolean precompiles() {
        return true;
    }

    private List<String> targetFlags() {
        return switch (platform.os()) {
            case LINUX -> List.of("-fPIC", "-pthread", "-fno-semantic-interposition");
            case MACOS -> zig.isPresent() ? List.of() : List.of("-mmacosx-version-min=" + OLDEST_MACOS);
            // A plain COFF object holds 32,767 sections; clang switches format by itself.
            case WINDOWS -> facts.isClang() ? List.of() : List.of("-Wa,-mbig-obj");
        };
    }

    @Override
    public List<Path> headersRead(CompileJob job) {
        return DependencyFile.ofMake(job.dependencyFile());
    }

    /** Debian has them among the libraries, and MSYS2 beside the compiler. */
    @Override
    public List<Path> runtimeFolders() {
        return Lists.union(
                facts.libraryPath(),
                environment.folderOf(driver.words().getFirst()).stream().toList());
    }

    @Override
    public Command linkCommand(LinkJob job) {
        Command start = linkDriver()
                .with("-shared", "-o", job.library().toString())
                .withEach("", job.objects())
                .withEach("-L", job.libraryPath())
                .with(stripping())
                .with(environment.words("CXXFLAGS"))
                .with(environment.words("LDFLAGS"));
        String name = job.library().getFileName().toString();
        return switch (platform.os()) {
            case LINUX -> linkElf(start, name, job);
            case MACOS ->
                start.with(targetFlags())
                        .with("-Wl,-rpath,@loader_path", "-Wl,-install_name,@rpath/" + name)
                        .withEach("-l", job.libraries());
            case WINDOWS -> zig.isPresent() ? start.withEach("-l", job.libraries()) : linkMingw(start, job.libraries());
        };
    }

    @Override
    public Command.Result link(LinkJob job) throws IOException {
        Files.deleteIfExists(Binaries.symbolsFileOf(job.library()));
        Command.Result result = linkCommand(job).run();
        if (result.succeeded() && platform.os() == Os.LINUX) {
            if (!keepsSymbols()) {
                Binaries.splitSymbols(job.library());
            }
            UniqueVariables.mark(job.library());
        }
        return result;
    }

    private List<String> stripping() {
        return keepsSymbols() || platform.os() == Os.LINUX
                ? List.of()
                : List.of(platform.os() == Os.MACOS ? "-Wl,-x" : "-s");
    }

    private boolean keepsSymbols() {
        return environment.words("CXXFLAGS").stream().anyMatch(flag -> flag.matches("-g.*|-fsanitize=.*"));
    }

    /** {@code zig c++} would link a private libc++, whose exceptions no prebuilt macOS library could catch. */
    private Command linkDriver() {
        if (zig.isEmpty() || platform.os() != Os.MACOS) {
            return driver;
        }
        return Command.of(zig.get())
                .with("cc", "-target", platform.zigTarget())
                .with(MacLibcxx.textStub(environment).toString());
    }

    private Command linkElf(Command start, String name, LinkJob job) {
        // Without -Bsymbolic, a function that the JVM's process already has would replace the user's own.
        return start.with("-pthread", "-Wl,-z,defs", "-Wl,-soname," + name, "-Wl,-rpath,$ORIGIN")
                .with(zig.isPresent() ? List.of() : List.of("-Wl,-Bsymbolic-functions", "-Wl,--no-demangle"))
                // The user's copy may be older than ours. Bound lazily, a function that it lacks would end the process.
                .with(job.usesInstalledLibraries() ? List.of("-Wl,-z,now") : List.of())
                // A library may be named only for what its static initialisers register.
                .with("-Wl,--no-as-needed")
                .with(job.libraries().stream()
                        .map(library -> LinkJob.isInstalled(library) ? library : "-l" + library)
                        .toList())
                .with("-Wl,--as-needed");
    }

    /** Windows has none of MinGW's runtime libraries, so they are linked in; the user's may still be DLLs. */
    private static Command linkMingw(Command start, List<String> libraries) {
        return start.with("-static", "-Wl,--no-demangle", "-Wl,--no-insert-timestamp", "-Wl,--disable-auto-image-base")
                // g++ adds this by itself, and clang does not.
                .with("-pthread")
                .with("-Wl,-Bdynamic")
                .withEach("-l", libraries)
                .with("-Wl,-Bstatic");
    }
}

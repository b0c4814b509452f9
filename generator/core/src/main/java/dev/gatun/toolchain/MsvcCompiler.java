package dev.gatun.toolchain;

import dev.gatun.request.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Microsoft's {@code cl}, or {@code clang-cl}. Both take their search lists from the developer prompt's environment. */
record MsvcCompiler(Command driver, CompilerFacts facts, Environment environment) implements NativeCompiler {
    private static final Pattern PROGRAM = Pattern.compile("(?i)(?:.*[/\\\\])?(?:cl|(clang-cl)(-\\d+)?)(?:\\.exe)?");

    private static final Pattern CLANG_TRIPLE = Pattern.compile("(?<=\"-triple\" \")[^\"]+");

    /** The banner is translated, but for the version and the target. */
    private static final Pattern VERSION = Pattern.compile("\\d+\\.\\d+\\.\\d+");

    private static final Pattern TARGET =
            Pattern.compile("(?<![A-Za-z0-9])(x64|x86|80x86|ARM64EC|ARM64|ARM)(?![A-Za-z0-9])");

    /** Without it, a {@code std::mutex} crashes with the older msvcp140.dll that a JDK may have loaded already. */
    private static final String OLD_MUTEX = "_DISABLE_CONSTEXPR_MUTEX_CONSTRUCTOR";

    /** Each version of the standard library refuses a clang that is older than its own. */
    private static final String ANY_CLANG = "_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH";

    static boolean isNamedIn(Command driver) {
        return driver.words().stream().anyMatch(PROGRAM.asMatchPredicate());
    }

    static MsvcCompiler of(Command driver, Environment environment) {
        if (environment.get("INCLUDE").isEmpty()) {
            throw new InputException("INCLUDE is not set, so " + driver
                    + " has no headers: run from an x64 Native Tools Command Prompt");
        }
        Command query = program(driver).group(1) == null ? driver : driver.with("-###", "/E", "/TP", "-");
        return of(driver, query.run().output(), environment);
    }

    /** Takes what the compiler says of itself. */
    static MsvcCompiler of(Command driver, String output, Environment environment) {
        String banner = output.lines().filter(VERSION.asPredicate()).findFirst().orElse("");
        String triple = first(CLANG_TRIPLE, output);
        CompilerFacts facts = new CompilerFacts(
                driver.toString(),
                banner,
                // clang imitates the version in the triple, and the standard library's headers check it.
                triple.isEmpty() ? architecture(driver, banner) + "-pc-windows-msvc" + first(VERSION, banner) : triple,
                List.of("_MT", "_DLL", OLD_MUTEX, ANY_CLANG),
                environment.folders("INCLUDE", ";"),
                List.of(),
                environment.folders("LIB", ";"));
        return new MsvcCompiler(driver, facts, environment);
    }

    private static MatchResult program(Command driver) {
        return driver.words().stream()
                .map(PROGRAM::matcher)
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow();
    }

    private static String architecture(Command driver, String banner) {
        return switch (first(TARGET, banner)) {
            case "x64" -> "x86_64";
            case "x86", "80x86" -> "i686";
            case "" -> throw new InputException(driver + " does not say what it compiles for: '" + banner + "'");
            default -> "aarch64";
        };
    }

    private static String first(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
    }

    @Override
    public Command compileCommand(CompileJob job) {
        return new Command(environment.words(Toolchain.LAUNCHER))
                .with(driver.words())
                .with("/nologo", "/c", "/w", "/MD", "/Gy", "/Gw", "/Zc:inline", "/bigobj", "/utf-8", "/Brepro")
                // The nearest to -Og: it inlines what is declared inline, and does nothing else.
                .with(job.shards() == null || job.shards().fullyOptimised() ? List.of("/O2") : List.of("/Od", "/Ob1"))
                // Not /EHsc, under which an extern "C" function is taken never to throw.
                .with("/EHs", "/Zc:__cplusplus", "/permissive-", "/D" + OLD_MUTEX, "/std:" + standard(job))
                .with(reportingFlags(job))
                .withEach("/I", job.includePath())
                .withEach("/D", job.defines())
                .with(environment.words(job.isC() ? "CFLAGS" : "CXXFLAGS"))
                .with((job.isC() ? "/Tc" : "/Tp") + job.source(), "/Fo" + job.object());
    }

    private List<String> reportingFlags(CompileJob job) {
        if (facts.isClang()) {
            return Stream.of(
                            "-ferror-limit=0",
                            "-ftemplate-backtrace-limit=0",
                            "-MD",
                            "-MTunit",
                            "-MF" + job.dependencyFile())
                    .map(flag -> "/clang:" + flag)
                    .toList();
        }
        // Not /showIncludes, whose lines are translated.
        return List.of("/sourceDependencies", job.dependencyFile().toString());
    }

    @Override
    public boolean precompiles() {
        return false;
    }

    private static String standard(CompileJob job) {
        return switch (job.languageStandard().replace("gnu", "c")) {
            case "c++98", "c++03", "c++11", "c++14" -> "c++14";
            case "c++17" -> "c++17";
            case "c++20" -> "c++20";
            default -> job.isC() ? "c17" : "c++latest";
        };
    }

    @Override
    public List<Path> headersRead(CompileJob job) {
        Path file = job.dependencyFile();
        return (facts.isClang() ? DependencyFile.ofMake(file) : DependencyFile.ofJson(file))
                .stream()
                        .filter(header -> facts.includePath().stream().noneMatch(header::startsWith))
                        .distinct()
                        .toList();
    }

    @Override
    public Command linkCommand(LinkJob job) {
        return tool("link")
                .with("/NOLOGO", "/DLL", "/Brepro", "/OUT:" + job.library())
                // Every missing symbol, under the name that the objects have for it.
                .with(facts.isClang() ? List.of("/errorlimit:0", "/demangle:no") : List.of())
                .withEach("", job.objects())
                .withEach("/LIBPATH:", job.libraryPath())
                .with(job.libraries().stream().map(library -> library + ".lib").toList())
                .with(environment.words("LDFLAGS"));
    }

    @Override
    public Command.Result link(LinkJob job) throws IOException {
        return linkCommand(new ImportLibraries(tool("lib"), facts.libraryPath()).supply(job))
                .run();
    }

    /**
     * Returns {@code link} or {@code lib}. That beside the compiler comes first, since Git's {@code link} may be earlier
     * on {@code PATH}. For clang-cl, lld-link does the work of both.
     */
    private Command tool(String name) {
        MatchResult compiler = program(driver);
        String program = facts.isClang() ? "lld-link" + Objects.requireNonNullElse(compiler.group(2), "") : name;
        return Environment.findIn(
                        environment.folderOf(compiler.group()).stream().toList(), program)
                .map(Command::of)
                .orElse(Command.of(program));
    }

    /** The folders are such as {@code x64/Microsoft.VC143.OpenMP}. */
    @Override
    public List<Path> runtimeFolders() {
        return environment.get("VCToolsRedistDir").map(redist -> new File(redist, "x64").listFiles()).stream()
                .flatMap(Stream::of)
                .map(File::toPath)
                .sorted()
                .toList();
    }
}

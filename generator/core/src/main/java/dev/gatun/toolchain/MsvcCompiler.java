package dev.gatun.toolchain;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.gatun.request.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Microsoft's {@code cl}, which takes its search lists from the developer prompt's environment. */
record MsvcCompiler(Command driver, CompilerFacts facts, Environment environment) implements NativeCompiler {
    /** The banner is translated, but for the version and the target. */
    private static final Pattern VERSION = Pattern.compile("\\d+\\.\\d+\\.\\d+");

    private static final Pattern TARGET =
            Pattern.compile("(?<![A-Za-z0-9])(x64|x86|80x86|ARM64EC|ARM64|ARM)(?![A-Za-z0-9])");

    /** Without it, a {@code std::mutex} crashes with the older msvcp140.dll that a JDK may have loaded already. */
    private static final String OLD_MUTEX = "_DISABLE_CONSTEXPR_MUTEX_CONSTRUCTOR";

    /** Each version of the standard library refuses a clang that is older than its own. */
    private static final String ANY_CLANG = "_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH";

    static MsvcCompiler of(Command driver, Environment environment) {
        List<Path> includePath = environment.folders("INCLUDE");
        if (includePath.isEmpty()) {
            throw new InputException("INCLUDE is not set, so " + driver
                    + " has no headers: run from an x64 Native Tools Command Prompt");
        }
        String banner = driver.run()
                .output()
                .lines()
                .filter(VERSION.asPredicate())
                .findFirst()
                .orElse("");
        CompilerFacts facts = new CompilerFacts(
                driver.toString(),
                banner,
                // clang imitates the version in the triple, and the standard library's headers check it.
                architecture(driver, banner) + "-pc-windows-msvc" + first(VERSION, banner),
                List.of("_MT", "_DLL", OLD_MUTEX, ANY_CLANG),
                includePath,
                List.of(),
                environment.folders("LIB"));
        return new MsvcCompiler(driver, facts, environment);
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
                .with("/nologo", "/c", "/O2", "/w", "/MD", "/Gy", "/Gw", "/bigobj", "/utf-8", "/Brepro")
                // Not /EHsc, under which an extern "C" function is taken never to throw.
                .with("/EHs", "/Zc:__cplusplus", "/permissive-", "/D" + OLD_MUTEX, "/std:" + standard(job))
                // Not /showIncludes, whose lines are translated.
                .with("/sourceDependencies", job.dependencyFile().toString())
                .withEach("/I", job.includePath())
                .withEach("/D", job.defines())
                .with(environment.words(job.isC() ? "CFLAGS" : "CXXFLAGS"))
                .with((job.isC() ? "/Tc" : "/Tp") + job.source(), "/Fo" + job.object());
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
        try {
            return JsonParser.parseString(Files.readString(job.dependencyFile()))
                    .getAsJsonObject()
                    .getAsJsonObject("Data")
                    .getAsJsonArray("Includes")
                    .asList()
                    .stream()
                    .map(JsonElement::getAsString)
                    .map(Path::of)
                    .filter(header -> facts.includePath().stream().noneMatch(header::startsWith))
                    .distinct()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Command linkCommand(LinkJob job) {
        return driver.with("/nologo", "/LD", "/MD", "/Fe" + job.library())
                .withEach("", job.objects())
                .with("/link", "/Brepro")
                .withEach("/LIBPATH:", job.libraryPath())
                .with(job.libraries().stream().map(library -> library + ".lib").toList())
                .with(environment.words("LDFLAGS"));
    }
}

package dev.gatun.toolchain;

import dev.gatun.request.InputException;
import java.nio.file.Path;
import java.util.List;

/** Microsoft's {@code cl}, which takes its search lists from the developer prompt's environment. */
record MsvcCompiler(Command driver, CompilerFacts facts, Environment environment) implements NativeCompiler {
    private static final String INCLUDED = "Note: including file:";

    static MsvcCompiler of(Command driver, Environment environment) {
        List<Path> includePath = environment.folders("INCLUDE");
        if (includePath.isEmpty()) {
            throw new InputException("INCLUDE is not set, so " + driver
                    + " has no headers: run from an x64 Native Tools Command Prompt");
        }
        String banner = driver.run().output().lines().findFirst().orElse("");
        // clang imitates the version in the triple, and the standard library's headers check it.
        String version = banner.replaceFirst("^(?:.*Version ([\\d.]+))?.*", "$1");
        CompilerFacts facts = new CompilerFacts(
                driver.toString(),
                banner,
                "x86_64-pc-windows-msvc" + version,
                List.of("_MT", "_DLL"),
                includePath,
                List.of(),
                environment.folders("LIB"));
        return new MsvcCompiler(driver, facts, environment);
    }

    @Override
    public Command compileCommand(CompileJob job) {
        return new Command(environment.words(Toolchain.LAUNCHER))
                .with(driver.words())
                .with("/nologo", "/c", "/O2", "/w", "/MD", "/Gy", "/Gw", "/bigobj", "/utf-8", "/Brepro")
                // Not /EHsc, under which an extern "C" function is taken never to throw.
                .with("/EHs", "/Zc:__cplusplus", "/permissive-", "/showIncludes", "/std:" + standard(job))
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
    public List<Path> headersRead(CompileJob job, String output) {
        return output.lines()
                .filter(line -> line.startsWith(INCLUDED))
                .map(line -> Path.of(line.substring(INCLUDED.length()).strip()))
                .filter(header -> facts.includePath().stream().noneMatch(header::startsWith))
                .distinct()
                .toList();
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

package dev.gatun.cli;

import dev.gatun.build.Folders;
import dev.gatun.cuda.Cuda;
import dev.gatun.format.ApiFile;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.InputException;
import dev.gatun.request.Linkage;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.PresetOptions;
import dev.gatun.request.Reporter;
import dev.gatun.stub.StubBuilder;
import dev.gatun.stub.StubSources;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code gatun stubs}. */
@Command(
        name = "stubs",
        description = "Builds a shared library that defines all that headers declare, so that programs link and load"
                + " without the real one. A C function returns VALUE, and a C++ one throws.",
        footer = {
            "  gatun stubs gpu.hpp --name gpu --out stubs",
            "  gatun stubs gpu.h --name gpu --soversion 2 --return GPU_NO_DEVICE --out stubs",
            "  gatun stubs gpu.api --name gpu --out stubs --platform macosx-arm64"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the required options.
final class StubsCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "HEADER",
            arity = "1..*",
            description =
                    "A header: a file, or a name on the include path. For a C library, one NAME.api can replace the "
                            + "headers.")
    private List<String> headers;

    @Option(
            names = "--name",
            paramLabel = "LIB",
            required = true,
            description = "The library's name, as you would give it to -l.")
    private String name;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The output folder.")
    private Path out;

    @Option(
            names = "--return",
            paramLabel = "VALUE",
            description = "What C functions return: an integer, or a constant's name. Default: -1.")
    private String returns = "-1";

    @Option(names = "--soversion", paramLabel = "V", description = "The version in the soname, as in libLIB.so.V.")
    private String version = "";

    @Option(names = "--dll", paramLabel = "FILE", description = "The file name on Windows. Default: LIB.dll.")
    private String dll = "";

    @Option(names = "-I", paramLabel = "DIR", description = "A folder to search for headers.")
    private List<Path> includePath = new ArrayList<>();

    @Option(names = "-D", paramLabel = "NAME[=V]", description = "A macro to define.")
    private List<String> defines = new ArrayList<>();

    @Option(names = "-L", paramLabel = "DIR", description = "A folder to search for libraries.")
    private List<Path> libraryPath = new ArrayList<>();

    @Option(names = "-l", paramLabel = "LIB", description = "A library that has the bases of the stubbed classes.")
    private List<String> libraries = new ArrayList<>();

    @Option(names = "--std", paramLabel = "STANDARD", description = "The language standard. Default: c++17.")
    private String standard = "c++17";

    @Mixin
    private PlatformOption target = new PlatformOption();

    @Override
    public Integer call() throws IOException {
        Platform platform = target.get();
        OptionalLibrary library = library(platform);
        BindRequest flags = new BindRequest(
                name,
                "",
                "",
                platform.classifier(),
                new Compilation(headers, List.of(), includePath, defines, standard),
                new Linkage(libraryPath, libraries),
                List.of(),
                PresetOptions.NONE);
        Reporter reporter = new ConsoleReporter(spec.commandLine().getErr());
        Path work = Files.createTempDirectory("gatun-stubs");
        try {
            StubBuilder builder = new StubBuilder(flags, library, work, reporter);
            requireNoRealLibrary(out.resolve(builder.fileName()));
            requireNoRealLibrary(out.resolve(platform.libraryFileName(name)));
            StubSources sources =
                    isApi() ? builder.fromApi(ApiFile.read(Path.of(headers.getFirst()))) : builder.fromHeaders();
            if (sources.count() == 0) {
                reporter.warn(String.join(", ", headers) + " leaves nothing to a library, so the stub is empty");
            }
            Path file = builder.link(sources, out);
            reporter.info("Stubbed " + sources.count() + " declarations for " + platform.classifier() + " in " + file);
        } finally {
            Folders.delete(work);
        }
        return 0;
    }

    private boolean isApi() {
        return headers.stream().anyMatch(header -> header.endsWith(".api"));
    }

    private OptionalLibrary library(Platform platform) {
        try {
            if (platform.equals(Cuda.PLATFORM)) {
                throw new InputException(platform.classifier() + " never holds stubs: use "
                        + platform.base().classifier());
            }
            if (isApi() && headers.size() > 1) {
                throw new InputException("give either headers or one API file");
            }
            if (name.isEmpty()) {
                throw new InputException("--name is empty: give the library as for -l");
            }
            BindFlags.requireStandard(standard, spec.commandLine());
            return new OptionalLibrary(name, version, dll, headers, true, returns, false, "");
        } catch (InputException e) {
            throw new ParameterException(spec.commandLine(), String.valueOf(e.getMessage()));
        }
    }

    private static void requireNoRealLibrary(Path file) throws IOException {
        if (Files.exists(file) && !StubBuilder.isStub(file)) {
            throw new InputException(
                    file + " is not a stub, and a stub never replaces a real library: choose another --out");
        }
    }
}

package dev.gatun.stub;

import dev.gatun.model.Api;
import dev.gatun.read.symbols.UndefinedReader;
import dev.gatun.request.BindRequest;
import dev.gatun.request.InputException;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.LinkJob;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Builds the stub of one library for one target. */
public final class StubBuilder {
    private static final String MARK = "This library is a stub, made by Gatun, of ";
    private static final long LARGEST_STUB = 256 << 20;

    private final BindRequest flags;
    private final OptionalLibrary library;
    private final Path work;
    private final Reporter reporter;
    private final Toolchain toolchain;
    private final Set<Path> compiled = new HashSet<>();

    /** Of {@code flags}, only the target and how to compile and link count. */
    public StubBuilder(BindRequest flags, OptionalLibrary library, Path work, Reporter reporter) {
        this.flags = flags;
        this.library = library;
        this.work = work.toAbsolutePath();
        this.reporter = reporter;
        toolchain = Toolchain.find(Platform.parse(flags.classifier()));
    }

    public StubSources fromHeaders() throws IOException {
        Files.createDirectories(work);
        BindRequest request = flags.compiling(library.headers(), flags.sources(), flags.includePath());
        UndefinedReader.Reading reading = UndefinedReader.read(request, !library.isWholeBinding(), toolchain, work);
        boolean hasLabels = !toolchain.compiler().facts().triple().contains("msvc");
        return new HeaderStubs(library, reading, hasLabels, work).write(this::compile, reporter);
    }

    /** Covers only the functions and variables of C. */
    public StubSources fromApi(Api api) throws IOException {
        return new ApiStubs(library, api, flags.classifier()).write(Files.createDirectories(work), reporter);
    }

    /** Links the library, copies it into a folder with whatever {@code -lNAME} needs there, and returns it. */
    public Path link(StubSources sources, Path folder) throws IOException {
        List<Path> files = new ArrayList<>(sources.files());
        // The runtime looks for this symbol, so that it never takes a stub for the real library.
        files.add(Files.write(
                work.resolve("gatun_mark.c"),
                List.of(
                        Texts.BANNER,
                        Texts.EXPORT,
                        "GATUN_STUB_EXPORT const char gatun_stub_library[] = " + Texts.literal(MARK + library.name())
                                + ";")));
        for (Path file : files) {
            Optional<String> errors = compiled.contains(file) ? Optional.empty() : compile(file);
            if (errors.isPresent()) {
                throw new InputException("cannot compile the stub of " + library.name() + ":\n" + errors.get());
            }
        }
        Path linked = work.resolve(fileName());
        List<Path> libraryPath =
                flags.libraryPath().stream().map(Path::toAbsolutePath).toList();
        LinkJob job =
                new LinkJob(files.stream().map(StubBuilder::objectOf).toList(), linked, libraryPath, flags.libraries());
        Command.Result result = toolchain.compiler().link(job);
        if (!result.succeeded()) {
            throw new InputException("cannot link the stub of " + library.name() + ":\n"
                    + result.output().stripTrailing()
                    + "\nIf its classes derive from another library's, name that with -l, and its folder with -L.");
        }
        return publish(linked, Files.createDirectories(folder));
    }

    private Path publish(Path linked, Path folder) throws IOException {
        // A copy, since not every file system has links. The name inside it is what programs record.
        copy(linked, folder.resolve(toolchain.platform().libraryFileName(library.name())));
        Path msvcImports = work.resolve(fileName().replaceFirst("\\.dll$", "") + ".lib");
        if (Files.exists(msvcImports)) {
            copy(msvcImports, folder.resolve(library.name() + ".lib"));
        }
        return copy(linked, folder.resolve(fileName()));
    }

    /** Returns whether a file is a library that was made here. */
    public static boolean isStub(Path file) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) < LARGEST_STUB
                && Files.readString(file, StandardCharsets.ISO_8859_1).contains(MARK);
    }

    private static Path copy(Path from, Path to) throws IOException {
        return Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
    }

    /** Returns the real library's file name, which is also its soname. */
    public String fileName() {
        String version = library.version().isEmpty() ? "" : "." + library.version();
        return switch (toolchain.platform().os()) {
            case LINUX -> "lib" + library.name() + ".so" + version;
            case MACOS -> "lib" + library.name() + version + ".dylib";
            case WINDOWS -> library.dll().isEmpty() ? library.name() + ".dll" : library.dll();
        };
    }

    private Optional<String> compile(Path source) {
        List<Path> includePath = new ArrayList<>(
                flags.includePath().stream().map(Path::toAbsolutePath).toList());
        includePath.add(work);
        CompileJob job = new CompileJob(
                source, objectOf(source), flags.standard(), includePath, flags.defines(), false, work, null);
        Command.Result result = toolchain.compiler().compileCommand(job).run();
        if (result.succeeded()) {
            compiled.add(source);
            return Optional.empty();
        }
        return Optional.of(result.output().stripTrailing());
    }

    private static Path objectOf(Path source) {
        return Path.of(source + ".obj");
    }
}

package dev.gatun.build;

import static dev.gatun.request.Lists.union;

import dev.gatun.build.Outcome.ShimError;
import dev.gatun.build.objects.PrivateState;
import dev.gatun.request.BindRequest;
import dev.gatun.request.InputException;
import dev.gatun.request.Progress;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.LinkJob;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Shards;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiles a shim and the user's sources, and links them into one shared library. */
public final class NativeBuild {
    private static final Pattern DEFINED_TWICE =
            Pattern.compile("multiple definition|duplicate symbol|already defined");

    private static final Pattern NOT_FOUND =
            Pattern.compile("cannot find -l|unable to find .*library|library .*not found|c(?:an|ould )not open");

    private static final Pattern NOT_POSITION_INDEPENDENT = Pattern.compile("recompile with -fPIC");

    private final BindRequest request;
    private final Toolchain toolchain;
    private final Toolchain forThunks;
    private final Optional<StagedCompiler> staged;
    private final Sdk sdk;
    private final Path workFolder;
    private final Progress progress;

    /** Keeps objects in {@code workFolder}; a later build there compiles only the units that changed. */
    public NativeBuild(
            BindRequest request,
            Toolchain toolchain,
            Toolchain forThunks,
            Sdk sdk,
            Path workFolder,
            Progress progress) {
        this.forThunks = forThunks;
        staged = forThunks.stages().map(StagedCompiler::new);
        this.progress = progress;
        this.request = request;
        this.toolchain = toolchain;
        this.sdk = sdk;
        this.workFolder = workFolder.toAbsolutePath();
    }

    /**
     * What a shim is compiled from.
     *
     * @param support the unit that includes only what is in {@code include}
     * @param alone the units that are no shards
     * @param include the folder of the support headers
     */
    public record Sources(
            @Nullable Path support,
            List<Path> alone,
            @Nullable Shards shards,
            Path include) {}

    /**
     * Builds {@code gatun_NAME}.
     *
     * @throws InputException for a failure that another shim cannot mend
     */
    public Outcome build(Sources sources) throws IOException {
        Jobs jobs = jobs(sources);
        return compile(jobs).orElseGet(() -> link(objects(jobs.shim()), objects(jobs.user())));
    }

    /** Compiles only the thunks, and does not link. Returns nothing if all compiled. */
    public Optional<Outcome> compile(Sources sources) {
        return compile(new Jobs(List.of(), jobs(sources).thunks(), List.of()));
    }

    public boolean hasStages() {
        return staged.isPresent();
    }

    /**
     * Brings the precompiled header of an earlier build up to date, and its units too if that is little work. It reports no
     * failure: the build itself meets those that still matter.
     */
    public void catchUp(Shards shards, Path include) {
        staged.ifPresent(compiler -> {
            List<CompileJob> jobs =
                    jobs(new Sources(null, List.of(), shards, include)).thunks();
            ParallelJobs.run(jobs.subList(0, 1), compiler, progress);
            if (compiler.sawLocalChanges()) {
                ParallelJobs.run(
                        jobs.stream()
                                .filter(job -> !job.isHeader() && Files.exists(job.object()))
                                .toList(),
                        compiler,
                        progress);
            }
        });
    }

    public static void requireSource(Path source) {
        if (!Files.isRegularFile(source)) {
            throw new InputException("the source file " + source.toAbsolutePath() + " does not exist: check --source");
        }
    }

    /**
     * Links one unit with the libraries, and returns the symbols that the linker reports missing.
     *
     * @throws InputException if it cannot find a library
     */
    public Set<String> missingFrom(Path unit) throws IOException {
        CompileJob job = jobs(List.of(unit), List.of(), null).getFirst();
        Folders.withParent(job.object());
        if (!toolchain.compiler().compileCommand(job).run().succeeded()) {
            return Set.of();
        }
        LinkJob link = linkJob(List.of(job.object()));
        Command.Result result = toolchain.compiler().link(link);
        Set<String> missing = UndefinedSymbols.reportedIn(result.output());
        if (!result.succeeded()
                && missing.isEmpty()
                && NOT_FOUND.matcher(result.output()).find()) {
            throw cannotLink(link, result);
        }
        return missing;
    }

    /** Deletes what earlier builds made of a unit that this one does not have. */
    public void forget(Path unit) throws IOException {
        Path object = objectOf(unit.toAbsolutePath(), workFolder);
        Folders.deleteFiles(
                object.resolveSibling(""),
                name -> name.startsWith(object.getFileName().toString()));
    }

    /** Reads the object of a unit that has been compiled. */
    public PrivateState privateStateOf(Path unit) throws IOException {
        return PrivateState.of(
                objectOf(unit.toAbsolutePath(), workFolder),
                toolchain.platform().os());
    }

    private record Jobs(List<CompileJob> support, List<CompileJob> thunks, List<CompileJob> user) {
        List<CompileJob> shim() {
            return union(support, thunks).stream()
                    .filter(job -> !job.isHeader())
                    .toList();
        }
    }

    private Jobs jobs(Sources sources) {
        List<Path> includePath = absolute(union(request.includePath(), List.of(sources.include())));
        Shards shards = sources.shards();
        List<Path> sharing = shards == null ? List.of() : union(List.of(shards.header()), shards.units());
        List<CompileJob> support = sources.support() == null
                ? List.of()
                : jobs(List.of(sources.support()), absolute(List.of(sources.include())), null);
        List<CompileJob> thunks = union(jobs(sharing, includePath, shards), jobs(sources.alone(), includePath, null));
        return new Jobs(support, thunks, jobs(request.sources(), includePath, null));
    }

    private Optional<Outcome> compile(Jobs jobs) {
        List<CompileJob> all = union(union(jobs.thunks(), jobs.user()), jobs.support());
        ParallelJobs.Work work = job -> compilerOf(job, jobs).compile(job);
        Map<CompileJob, String> failures = ParallelJobs.run(
                all.stream()
                        .filter(job -> job.isHeader() && forThunks.compiler().precompiles())
                        .toList(),
                work,
                progress);
        if (failures.isEmpty()) {
            failures =
                    ParallelJobs.run(all.stream().filter(job -> !job.isHeader()).toList(), work, progress);
        }
        for (CompileJob job : jobs.user()) {
            if (failures.containsKey(job)) {
                throw new InputException("cannot compile " + job.source() + ":\n" + failures.get(job));
            }
        }
        return failures.isEmpty() ? Optional.empty() : Optional.of(rejection(failures.values()));
    }

    private ParallelJobs.Work compilerOf(CompileJob job, Jobs jobs) {
        if (job.shards() != null && staged.isPresent()) {
            return staged.get();
        }
        return new UnitCompiler(jobs.thunks().contains(job) && !job.isC() ? forThunks : toolchain, sdk, jobs.support());
    }

    /**
     * Maps each of the symbols that another library on the link path, or the SDK's, exports to that library's name for
     * {@code -l}.
     */
    public Map<String, String> librariesExporting(Set<String> symbols) {
        List<Path> folders =
                union(request.libraryPath(), toolchain.compiler().facts().libraryPath());
        Map<String, String> exporters =
                new TreeMap<>(LibrarySearch.exporters(symbols, absolute(folders), request.libraries()));
        Set<String> rest = new HashSet<>(symbols);
        rest.removeAll(exporters.keySet());
        if (!rest.isEmpty()) {
            exporters.putAll(LibrarySearch.exporters(rest, sdk.libraryFolders(), request.libraries()));
        }
        return exporters;
    }

    /** Likewise for the folders that the user named, which are few enough to search whenever something is missing. */
    public Map<String, String> ownLibrariesExporting(Set<String> symbols) {
        List<Path> system = toolchain.compiler().facts().libraryPath();
        return LibrarySearch.exporters(
                symbols,
                absolute(request.libraryPath()).stream()
                        .filter(folder -> !system.contains(folder))
                        .toList(),
                request.libraries());
    }

    /**
     * Returns those of the unresolved symbols that a linked DLL has all the same. They are variables, which Microsoft's
     * linker finds only if their header says {@code dllimport}.
     */
    public Set<String> variablesOfDlls(Set<String> unresolved) {
        if (toolchain.platform().os() != Platform.Os.WINDOWS) {
            return Set.of();
        }
        Set<String> exports = Binaries.exports(request.libraries().stream()
                .flatMap(name -> toolchain.findLibrary(name, request.libraryPath()).stream())
                .toList());
        return unresolved.stream()
                .filter(symbol -> exports.contains(symbol) || exports.contains("__imp_" + symbol))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Whether a second definition is sure to fail the link. For macOS, zig merges hidden ones in silence. */
    public boolean reportsSecondDefinitions() {
        return !hidesSymbols() || toolchain.platform().os() != Platform.Os.MACOS;
    }

    /** A library and the shim must share the statics of inline functions and templates, and their typeinfo. */
    private boolean hidesSymbols() {
        return request.libraries().isEmpty();
    }

    private List<CompileJob> jobs(List<Path> sources, List<Path> includePath, @Nullable Shards shards) {
        List<CompileJob> jobs = new ArrayList<>();
        for (Path source : absolute(sources)) {
            requireSource(source);
            Path object = shards != null && source.equals(shards.header())
                    ? shards.precompiled()
                    : objectOf(source, workFolder);
            jobs.add(new CompileJob(
                    source,
                    object,
                    request.standard(),
                    includePath,
                    request.defines(),
                    hidesSymbols(),
                    workFolder,
                    shards));
        }
        return jobs;
    }

    /** Returns the job of another unit that has the same settings. */
    static CompileJob jobBeside(CompileJob job, Path source) {
        return job.between(source, objectOf(source, job.workFolder()));
    }

    private static Path objectOf(Path source, Path workFolder) {
        return workFolder
                .resolve("objects")
                .resolve("%s-%08x.obj"
                        .formatted(source.getFileName(), source.toString().hashCode()));
    }

    private static Outcome rejection(Collection<String> failures) {
        List<ShimError> errors = new ArrayList<>();
        for (String diagnostics : failures) {
            List<ShimError> found = ShimDiagnostics.errors(diagnostics);
            if (found.isEmpty()) {
                throw new InputException("the C++ compiler cannot compile the bound headers:\n" + diagnostics);
            }
            errors.addAll(found);
        }
        return new Outcome.Rejected(List.copyOf(errors), String.join("\n", failures));
    }

    private Outcome link(List<Path> shimObjects, List<Path> userObjects) {
        try {
            LinkJob job = linkJob(union(shimObjects, userObjects));
            Path folder = job.library().resolveSibling("");
            Command.Result result = toolchain.compiler().link(job);
            if (result.succeeded()) {
                LibraryBundle bundle =
                        new LibraryBundle(job, toolchain, request.options().systemLibraries());
                List<String> lacking = new ArrayList<>();
                List<Path> loaded = bundle.collectInto(folder);
                return new Outcome.Linked(
                        loaded, bundle.collectOpened(request.linkage().opened(), folder, lacking::add), lacking);
            }
            Set<String> undefined = UndefinedSymbols.reportedIn(result.output());
            if (!undefined.isEmpty()) {
                return UndefinedSymbols.trace(undefined, shimObjects, userObjects, toolchain.platform());
            }
            if (DEFINED_TWICE.matcher(result.output()).find()) {
                return new Outcome.DefinedTwice(result.output().stripTrailing());
            }
            throw cannotLink(job, result);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private LinkJob linkJob(List<Path> objects) throws IOException {
        return new LinkJob(
                objects,
                Files.createDirectories(workFolder.resolve("libraries"))
                        .resolve(toolchain.platform().libraryFileName("gatun_" + request.name())),
                absolute(request.libraryPath()),
                request.libraries(),
                sdk.usesInstalledLibraries());
    }

    private InputException cannotLink(LinkJob job, Command.Result result) {
        return new InputException("cannot link " + job.library().getFileName() + ":\n"
                + result.output().stripTrailing() + "\n" + remedyFor(result.output()));
    }

    private String remedyFor(String linkerOutput) {
        if (NOT_POSITION_INDEPENDENT.matcher(linkerOutput).find()) {
            return "A binding is a shared library, so a static library in it must be position-independent. Compile the"
                    + " one named above again with -fPIC (in CMake, set CMAKE_POSITION_INDEPENDENT_CODE=ON), or link"
                    + " its shared version.";
        }
        return "Check that each -l names a library for " + toolchain.platform().classifier()
                + ", as -l z does for libz, and that -L names its folder. In a preset, these are link and linkpath.";
    }

    private static List<Path> objects(List<CompileJob> jobs) {
        return jobs.stream().map(CompileJob::object).toList();
    }

    private static List<Path> absolute(List<Path> paths) {
        return paths.stream().map(Path::toAbsolutePath).distinct().toList();
    }
}

package dev.gatun.shim;

import dev.gatun.build.Folders;
import dev.gatun.build.NativeBuild;
import dev.gatun.build.Outcome;
import dev.gatun.build.Sdk;
import dev.gatun.build.objects.PrivateState;
import dev.gatun.emit.Shim;
import dev.gatun.emit.ShimEmitter;
import dev.gatun.emit.ShimOptions;
import dev.gatun.map.Binding;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Shortcuts;
import dev.gatun.read.headers.ShimHeaders;
import dev.gatun.read.symbols.DeclaredSymbols;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.request.InputException;
import dev.gatun.request.Reporter;
import dev.gatun.thunk.Placeholders;
import dev.gatun.thunk.SupportHeaders;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Shards;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the shim, leaving out the thunks that the target's compiler rejects or whose functions no library has. */
final class ShimBuilder {
    /** The most thunks that are compiled with every optimisation. */
    private static final int MOST_OPTIMISED = 20_000;

    private final ShimInput input;
    private final BindRequest request;
    private final ShimHeaders headers;

    private final Path work;
    private final Path folder;
    private final Path include;
    private final Reporter reporter;
    private final Toolchain toolchain;
    private final NativeBuild build;
    private final Set<String> missing = new HashSet<>();
    private final DllVariables dllVariables = new DllVariables();

    /** The names of the units that this build has written, and whether each includes the shared header. */
    private final Map<String, Boolean> written = new LinkedHashMap<>();

    /** The thunks that reach private state, and the thunks that the shards lacked when those were looked for. */
    private Set<String> gathered = Set.of();

    private @Nullable Set<String> surveyedWithout;
    private @Nullable CompletableFuture<DeclaredSymbols> declaredSymbols;

    /**
     * A linked shim.
     *
     * @param libraries in load order
     * @param unavailable by C++ name
     */
    record Built(List<Path> libraries, List<Path> opened, Map<String, Unavailable> unavailable) {}

    private ShimBuilder(
            ShimInput input,
            BindRequest request,
            ShimHeaders headers,
            Toolchain toolchain,
            Sdk sdk,
            Path work,
            Reporter reporter)
            throws IOException {
        this.input = input;
        this.headers = headers;
        this.request = request;
        this.toolchain = toolchain;
        this.work = work;
        this.reporter = reporter;
        folder = folderIn(work, request);
        include = SupportHeaders.writeTo(Files.createDirectories(folder));
        Toolchain forThunks = new ThunkCompiler(toolchain, request, folder)
                .choose(input.api().readingOf(request.classifier()).dialect(), headers.includes(), include);
        build = new NativeBuild(
                request,
                toolchain.with(headers.flags()),
                forThunks.with(headers.flags()),
                sdk,
                folder,
                reporter.progress());
    }

    static Path folderIn(Path work, BindRequest request) {
        return work.resolve("shim-" + request.classifier());
    }

    /** Compiles and links the shim for the request's platform. {@code work} is absolute. */
    static Built build(ShimInput input, BindRequest request, Sdk sdk, Path work, Reporter reporter) throws IOException {
        Toolchain toolchain = Toolchain.find(Platform.parse(request.classifier()))
                .with(request.compilation().flags());
        Dialect dialect = input.api().readingOf(request.classifier()).dialect();
        ShimHeaders headers =
                ShimHeaders.of(request, dialect, toolchain, work.resolve("headers-" + request.classifier()));
        return new ShimBuilder(input, request, headers, toolchain, sdk, work, reporter).build();
    }

    private Built build() throws IOException {
        boolean headersDefine = input.api().readingOf(request.classifier()).oneUnit();
        Attempt attempt = Attempt.first(headersDefine && !build.reportsSecondDefinitions());
        while (true) {
            Shim shim = emit(attempt);
            if (shim.thunkCount() > MOST_OPTIMISED && declaredSymbols == null) {
                // A large library always lacks something, and a processor is idle while the header is precompiled.
                declaredSymbols = CompletableFuture.supplyAsync(this::readDeclaredSymbols);
            }
            Outcome outcome;
            try {
                Optional<Outcome> rejected = Optional.empty();
                if (shim.isSharded() && surveyedWithout == null && initialisersMustRunOnce(shim, attempt)) {
                    attempt = attempt.inOneUnit();
                    continue;
                }
                if (shim.isSharded() && !attempt.dropped().equals(surveyedWithout)) {
                    // The table waits, since it depends on what the shards turn out to hold.
                    rejected = build.compile(write(shim, attempt, shim.shards()::contains));
                    shim = rejected.isEmpty() ? gather(shim, attempt) : shim;
                }
                outcome = rejected.isPresent()
                        ? rejected.get()
                        : build.build(write(
                                shim,
                                attempt,
                                unit -> !Set.of(Shim.BARE, Shim.UNABRIDGED).contains(unit)));
            } catch (InputException e) {
                attempt = attempt.next(e);
                continue;
            }
            switch (outcome) {
                case Outcome.Linked linked -> {
                    keepForNextBuild(shim);
                    Symbols.listThunks(shim, linked.libraries().getLast());
                    if (!linked.notFound().isEmpty()) {
                        reporter.info("Not on the library path, and so not bundled, though preload names them: "
                                + String.join(", ", linked.notFound()));
                    }
                    return report(new Built(linked.libraries(), linked.opened(), attempt.unavailable(shim)));
                }
                case Outcome.Unresolved unresolved when dllVariables.addFrom(unresolved, build) -> {
                    // The same attempt is made again, with those imported.
                }
                case Outcome.Failed failure -> {
                    if (failure instanceof Outcome.Unresolved unresolved) {
                        tolerate(unresolved, shim);
                    }
                    attempt = attempt.next(failure, shim, headersDefine);
                }
            }
        }
    }

    private void keepForNextBuild(Shim shim) throws IOException {
        for (Path old : Folders.deleteFiles(folder, name -> name.endsWith(".cpp") && !written.containsKey(name))) {
            build.forget(old);
        }
        KeptShards.write(
                folder,
                !build.hasStages() || !shim.isSharded()
                        ? List.of()
                        : written.keySet().stream()
                                .filter(unit -> written.getOrDefault(unit, false) && !unit.equals(Shim.BARE))
                                .toList(),
                shim.thunkCount() <= MOST_OPTIMISED);
    }

    /** Each shard runs the initialisers of the headers' static variables, which matters if they touch what all share. */
    private boolean initialisersMustRunOnce(Shim shim, Attempt attempt) throws IOException {
        PrivateState bare = stateOf(Shim.BARE, shim, attempt);
        return bare.initialisersReachSharedState()
                && !(bare.hasGuardedInitialiser()
                        && stateOf(Shim.UNABRIDGED, shim, attempt).isEmpty());
    }

    private PrivateState stateOf(String unit, Shim shim, Attempt attempt) throws IOException {
        if (build.compile(write(shim, attempt, unit::equals)).orElse(null) instanceof Outcome.Rejected rejected) {
            throw new InputException("the C++ compiler cannot compile the bound headers:\n" + rejected.diagnostics());
        }
        return build.privateStateOf(folder.resolve(unit));
    }

    /** Returns the shim in which one unit serves every thunk that reaches a variable with internal linkage. */
    private Shim gather(Shim shim, Attempt attempt) throws IOException {
        Set<String> found = new HashSet<>();
        for (String shard : shim.shards()) {
            found.addAll(build.privateStateOf(folder.resolve(shard)).thunks());
        }
        surveyedWithout = attempt.dropped();
        if (found.equals(gathered)) {
            return shim;
        }
        gathered = found;
        return emit(attempt);
    }

    private void tolerate(Outcome.Unresolved unresolved, Shim shim) {
        LinkFailure failure = new LinkFailure(unresolved, shim, declaredSymbols(), request, build);
        failure.requireOtherLibraries();
        if (missing.isEmpty()) {
            failure.requireOwnLibraries();
        }
        unresolved.missing().forEach(symbol -> missing.add(symbol.name()));
    }

    private Shim emit(Attempt attempt) {
        String platform = request.classifier();
        return ShimEmitter.emit(
                PlatformMerger.merge(input.api()),
                input.reading().map(Binding::shortcuts).orElse(Shortcuts.NONE),
                platform,
                headers.includes() + dllVariables.declarations(),
                new ShimOptions(
                        input.stubbed(), attempt.omitted().keySet(), attempt.dropped(), attempt.together(), gathered));
    }

    private NativeBuild.Sources write(Shim shim, Attempt attempt, Predicate<String> wanted) throws IOException {
        // What a header declares with dllimport is reached through a pointer of another name.
        List<String> placeholders = attempt.placeholders().stream()
                .flatMap(symbol -> toolchain.platform().os() == Platform.Os.WINDOWS
                        ? Stream.of(symbol, "__imp_" + symbol)
                        : Stream.of(symbol))
                .toList();
        List<Path> alone = new ArrayList<>();
        List<Path> sharing = new ArrayList<>();
        for (Map.Entry<String, List<String>> unit : shim.units().entrySet()) {
            Path file = write(unit.getKey(), unit.getValue());
            if (wanted.test(unit.getKey())
                    && !Set.of(Shim.SHARED_HEADER, Shim.SUPPORT).contains(unit.getKey())) {
                (shim.shares(unit.getKey()) ? sharing : alone).add(file);
            }
        }
        headers.writeUnitOfC(shim.units().values()).ifPresent(alone::add);
        if (!placeholders.isEmpty()) {
            alone.add(write("placeholders.cpp", Placeholders.unit(placeholders)));
        }
        Shards shards = shim.isSharded() ? KeptShards.of(folder, sharing, shim.thunkCount() <= MOST_OPTIMISED) : null;
        return new NativeBuild.Sources(folder.resolve(Shim.SUPPORT), alone, shards, include);
    }

    private Path write(String unit, List<String> lines) throws IOException {
        written.put(unit, lines.contains(Shim.SHARING));
        return Files.write(folder.resolve(unit), lines);
    }

    private DeclaredSymbols declaredSymbols() {
        if (declaredSymbols == null) {
            declaredSymbols = CompletableFuture.completedFuture(readDeclaredSymbols());
        }
        return declaredSymbols.join();
    }

    private DeclaredSymbols readDeclaredSymbols() {
        try {
            return DeclaredSymbols.read(request, toolchain, Files.createDirectories(work.resolve("symbols")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Built report(Built built) {
        Set<String> unavailable = built.unavailable().keySet();
        if (!unavailable.isEmpty()) {
            reporter.warn(unavailable.size() + " declarations could not be built for " + request.classifier()
                    + ", and throw NativeUnavailableException: "
                    + unavailable.stream()
                            .limit(3)
                            .collect(Collectors.joining(", ", "", unavailable.size() > 3 ? " and others" : "")));
        }
        if (!missing.isEmpty()) {
            build.ownLibrariesExporting(missing).values().stream()
                    .distinct()
                    .forEach(library ->
                            reporter.warn("Some of what they need is in lib%s: add -l %s, or in a preset add it to link"
                                    .formatted(library, library)));
        }
        return built;
    }
}

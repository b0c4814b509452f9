package dev.gatun.shim;

import dev.gatun.build.NativeBuild;
import dev.gatun.build.Outcome;
import dev.gatun.build.Sdk;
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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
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
    private final Reporter reporter;
    private final Toolchain toolchain;
    private final NativeBuild build;
    private final Set<String> missing = new HashSet<>();
    private @Nullable CompletableFuture<DeclaredSymbols> declaredSymbols;

    /**
     * A linked shim.
     *
     * @param libraries in load order
     * @param unavailable by C++ name
     */
    record Built(List<Path> libraries, Map<String, Unavailable> unavailable) {}

    private ShimBuilder(
            ShimInput input,
            BindRequest request,
            ShimHeaders headers,
            Toolchain toolchain,
            Sdk sdk,
            Path work,
            Reporter reporter) {
        this.input = input;
        this.headers = headers;
        this.request = request;
        this.toolchain = toolchain;
        this.work = work;
        this.reporter = reporter;
        folder = work.resolve("shim-" + request.classifier());
        build = new NativeBuild(request, toolchain.with(headers.flags()), sdk, folder, reporter.progress());
    }

    /** Compiles and links the shim for the request's platform. {@code work} is absolute. */
    static Built build(ShimInput input, BindRequest request, Sdk sdk, Path work, Reporter reporter) throws IOException {
        Toolchain toolchain = Toolchain.find(Platform.parse(request.classifier()));
        Dialect dialect = input.api().readingOf(request.classifier()).dialect();
        ShimHeaders headers =
                ShimHeaders.of(request, dialect, toolchain, work.resolve("headers-" + request.classifier()));
        return new ShimBuilder(input, request, headers, toolchain, sdk, work, reporter).build();
    }

    private Built build() throws IOException {
        Path include = SupportHeaders.writeTo(Files.createDirectories(folder));
        boolean headersDefine = input.api().readingOf(request.classifier()).oneUnit();
        Attempt attempt = Attempt.first(!build.reportsSecondDefinitions());
        while (true) {
            Shim shim = emit(attempt);
            if (shim.thunkCount() > MOST_OPTIMISED && declaredSymbols == null) {
                // A large library always lacks something, and a processor is idle while the header is precompiled.
                declaredSymbols = CompletableFuture.supplyAsync(this::readDeclaredSymbols);
            }
            Outcome outcome;
            try {
                outcome = compile(shim, attempt.placeholders(), include);
            } catch (InputException e) {
                attempt = attempt.next(e);
                continue;
            }
            switch (outcome) {
                case Outcome.Linked linked -> {
                    return report(new Built(linked.libraries(), attempt.unavailable(shim)));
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
                headers.includes(),
                new ShimOptions(input.stubbed(), attempt.omitted().keySet(), attempt.dropped(), attempt.together()));
    }

    private Outcome compile(Shim shim, Set<String> placeholders, Path include) throws IOException {
        List<Path> alone = new ArrayList<>();
        List<Path> sharing = new ArrayList<>();
        for (Map.Entry<String, List<String>> unit : shim.units().entrySet()) {
            Path file = Files.write(folder.resolve(unit.getKey()), unit.getValue());
            if (!Set.of(Shim.SHARED_HEADER, Shim.SUPPORT).contains(unit.getKey())) {
                (shim.shares(unit.getKey()) ? sharing : alone).add(file);
            }
        }
        headers.writeUnitOfC(shim.units().values()).ifPresent(alone::add);
        if (!placeholders.isEmpty()) {
            alone.add(Files.write(folder.resolve("placeholders.cpp"), Placeholders.unit(placeholders)));
        }
        Shards shards = shim.isSharded()
                ? new Shards(folder.resolve(Shim.SHARED_HEADER), sharing, shim.thunkCount() <= MOST_OPTIMISED)
                : null;
        return build.build(new NativeBuild.Sources(folder.resolve(Shim.SUPPORT), alone, shards, include));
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

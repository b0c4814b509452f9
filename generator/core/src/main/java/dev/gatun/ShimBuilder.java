package dev.gatun;

import dev.gatun.build.NativeBuild;
import dev.gatun.build.Outcome;
import dev.gatun.cpp.Unbound.Reason;
import dev.gatun.emit.Shim;
import dev.gatun.emit.ShimEmitter;
import dev.gatun.model.Api;
import dev.gatun.model.Declaration;
import dev.gatun.read.headers.HeaderIncludes;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds the shim, leaving out the thunks that the target's compiler rejects or whose functions no library has. */
public final class ShimBuilder {
    /** The most thunks that are compiled with optimisation. */
    private static final int MOST_OPTIMISED = 20_000;

    private final Api api;
    private final BindRequest request;
    private final Path work;
    private final Reporter reporter;
    private final Toolchain toolchain;
    private final Map<String, Omission> omitted = new LinkedHashMap<>();

    /** The omitted thunks that are not compiled either. The others link to placeholders. */
    private final Set<String> dropped = new HashSet<>();

    private final Set<String> placeholders = new TreeSet<>();
    private @Nullable CompletableFuture<DeclaredSymbols> declaredSymbols;

    /** Why something is in the Java API, but throws when it is called. */
    public record Omission(Reason reason, String detail) {}

    /**
     * A linked shim.
     *
     * @param libraries in load order
     * @param unavailable by C++ name
     */
    public record Built(List<Path> libraries, Map<String, Omission> unavailable) {}

    ShimBuilder(Api api, BindRequest request, Path work, Reporter reporter) {
        this.api = api;
        this.request = request;
        this.work = work;
        this.reporter = reporter;
        toolchain = Toolchain.find(Platform.parse(request.classifier()));
    }

    Built build() throws IOException {
        String platform = toolchain.platform().classifier();
        Dialect dialect = api.readingOf(platform).dialect();
        Path folder = Files.createDirectories(work.resolve("shim-" + platform));
        Path include = SupportHeaders.writeTo(folder);
        NativeBuild build = new NativeBuild(request, toolchain, folder, reporter.progress());
        boolean together = !build.reportsSecondDefinitions();
        while (true) {
            Shim shim = ShimEmitter.emit(
                    api, platform, HeaderIncludes.includes(request, dialect), omitted.keySet(), dropped, together);
            if (shim.thunkCount() > MOST_OPTIMISED && declaredSymbols == null) {
                // A large library always lacks something, and a processor is idle while the header is precompiled.
                declaredSymbols = CompletableFuture.supplyAsync(this::readDeclaredSymbols);
            }
            Outcome outcome;
            try {
                outcome = attempt(shim, build, folder, include);
            } catch (InputException e) {
                if (placeholders.isEmpty()) {
                    throw e;
                }
                // Not every compiler takes a placeholder, and no linker takes one for a thread-local variable.
                dropOmitted();
                continue;
            }
            switch (outcome) {
                case Outcome.Linked linked -> {
                    return new Built(linked.libraries(), unavailable(shim));
                }
                case Outcome.Rejected rejected
                when placeholders.isEmpty() -> {
                    omit(rejected, shim);
                    dropOmitted();
                }
                case Outcome.DefinedTwice twice
                when placeholders.isEmpty() -> {
                    requireShardsAtFault(twice, shim);
                    together = true;
                }
                case Outcome.Rejected _, Outcome.DefinedTwice _ -> dropOmitted();
                case Outcome.Unresolved unresolved -> {
                    boolean first = omitted.size() == dropped.size();
                    omit(unresolved, shim, build);
                    if (shim.isSharded() && first) {
                        unresolved.missing().forEach(symbol -> placeholders.add(symbol.name()));
                    } else {
                        dropOmitted();
                    }
                }
            }
        }
    }

    /** Shards do not link if the headers define something that is neither inline nor static. */
    private void requireShardsAtFault(Outcome.DefinedTwice twice, Shim shim) {
        if (!shim.isSharded()
                || !api.readingOf(toolchain.platform().classifier()).oneUnit()) {
            throw new InputException("A symbol is defined more than once:\n" + twice.diagnostics()
                    + "\nThe bindings include the headers too, so mark what they define as inline, or move it to one"
                    + " source file.");
        }
    }

    private Outcome attempt(Shim shim, NativeBuild build, Path folder, Path include) throws IOException {
        List<Path> alone = new ArrayList<>();
        List<Path> sharing = new ArrayList<>();
        for (Map.Entry<String, List<String>> unit : shim.units().entrySet()) {
            Path file = Files.write(folder.resolve(unit.getKey()), unit.getValue());
            if (!unit.getKey().equals(Shim.SHARED_HEADER)) {
                (shim.shares(unit.getKey()) ? sharing : alone).add(file);
            }
        }
        if (!placeholders.isEmpty()) {
            alone.add(Files.write(folder.resolve("placeholders.cpp"), Placeholders.unit(placeholders)));
        }
        Shards shards = shim.isSharded()
                ? new Shards(folder.resolve(Shim.SHARED_HEADER), sharing, shim.thunkCount() <= MOST_OPTIMISED)
                : null;
        return build.build(alone, shards, List.of(include));
    }

    private DeclaredSymbols readDeclaredSymbols() {
        try {
            return DeclaredSymbols.read(request, toolchain, Files.createDirectories(work.resolve("symbols")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void dropOmitted() {
        placeholders.clear();
        dropped.addAll(omitted.keySet());
    }

    private void omit(Outcome.Rejected rejected, Shim shim) {
        int before = omitted.size();
        for (Outcome.ShimError error : rejected.errors()) {
            for (Outcome.Position position : error.positions()) {
                List<String> lines =
                        shim.units().getOrDefault(position.file().getFileName().toString(), List.of());
                String line = position.line() <= lines.size() ? lines.get(position.line() - 1) : "";
                Omission why = new Omission(Reason.DOES_NOT_COMPILE, error.message());
                shim.thunksOfLine().getOrDefault(line, List.of()).forEach(thunk -> omitted.putIfAbsent(thunk, why));
            }
        }
        if (omitted.size() == before) {
            throw new InputException(
                    "The C++ compiler rejects the headers, though clang accepts them:\n" + rejected.diagnostics());
        }
    }

    private void omit(Outcome.Unresolved unresolved, Shim shim, NativeBuild build) throws IOException {
        if (declaredSymbols == null) {
            declaredSymbols = CompletableFuture.completedFuture(readDeclaredSymbols());
        }
        DeclaredSymbols declared = declaredSymbols.join();
        List<Outcome.Symbol> foreign = unresolved.missing().stream()
                .filter(symbol -> symbol.neededElsewhere()
                        || symbol.thunks().isEmpty()
                        || !(declared.contains(symbol.name(), symbol.demangled())
                                || servesOnlyOtherHeaders(symbol, shim, declared)))
                .toList();
        if (!foreign.isEmpty()) {
            throw new LinkFailure(shim, build).explain("No linked library defines these symbols", foreign);
        }
        if (!declared.headerOnly()
                && omitted.values().stream().noneMatch(omission -> omission.reason() == Reason.NOT_LINKED)
                && unresolved.missing().stream()
                        .anyMatch(symbol -> declared.symbols().contains(symbol.name()))
                && unresolved.resolved().stream().noneMatch(declared.symbols()::contains)) {
            throw new LinkFailure(shim, build)
                    .explain(
                            "No linked library defines any of the functions that the headers declare",
                            unresolved.missing());
        }
        for (Outcome.Symbol symbol : unresolved.missing()) {
            symbol.thunks()
                    .forEach(thunk -> omitted.putIfAbsent(
                            thunk,
                            new Omission(
                                    Reason.NOT_LINKED, "it needs " + symbol.demangled() + ", so calling it throws")));
        }
    }

    /** The user did not ask for the members of a view or a base from elsewhere, so need not link their library. */
    private static boolean servesOnlyOtherHeaders(Outcome.Symbol symbol, Shim shim, DeclaredSymbols declared) {
        return symbol.thunks().stream()
                .flatMap(thunk -> shim.users().getOrDefault(thunk, List.of()).stream())
                .allMatch(user -> !(user instanceof Declaration.Member member
                                && member.owner().isEmpty())
                        && !declared.owns(user.cppName()));
    }

    private Map<String, Omission> unavailable(Shim shim) {
        Map<String, Omission> unavailable = new TreeMap<>();
        omitted.forEach((thunk, why) -> shim.users()
                .getOrDefault(thunk, List.of())
                .forEach(user -> unavailable.putIfAbsent(user.cppName(), why)));
        if (!unavailable.isEmpty()) {
            reporter.warn(unavailable.size() + " declarations could not be built for " + request.classifier()
                    + ", and throw NativeUnavailableException: "
                    + unavailable.keySet().stream()
                            .limit(3)
                            .collect(Collectors.joining(", ", "", unavailable.size() > 3 ? " and others" : "")));
        }
        return unavailable;
    }
}

package dev.gatun.shim;

import dev.gatun.build.Folders;
import dev.gatun.build.NativeBuild;
import dev.gatun.build.NativePlan;
import dev.gatun.read.headers.ParsedHeaders;
import dev.gatun.read.symbols.DeclaredSymbols;
import dev.gatun.read.symbols.HeaderSymbols;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.LinkJob;
import dev.gatun.toolchain.Platform;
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
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Finds a missing library before the slow stages, by a link that has no thunks. It fails only where the real link is sure
 * to, and leaves the doubtful cases to {@link LinkFailure}.
 */
public record EarlyLink(NativePlan plan, Path work) {
    private static final int SYMBOLS_SHOWN = 10;

    /** Throws if a source does not exist, or the linker cannot find a library. */
    public void requireFiles() throws IOException {
        BindRequest request = plan.request();
        request.sources().forEach(NativeBuild::requireSource);
        if (plan.stubbed().isEmpty()
                && request.libraries().stream()
                        .anyMatch(name -> !LinkJob.isInstalled(name)
                                && toolchain()
                                        .findLibrary(name, request.libraryPath())
                                        .isEmpty())) {
            link(Set.of());
        }
    }

    /** Throws if no linked library serves a named header, and another one would. */
    public void require(ParsedHeaders headers) {
        BindRequest request = plan.request();
        boolean bindsAll = request.directives().stream()
                .map(Directive::kind)
                .noneMatch(Set.of(Directive.Kind.SKIP, Directive.Kind.ONLY, Directive.Kind.INTERNAL)::contains);
        // The unit below names its symbols in a way that Microsoft's compiler lacks.
        if (!bindsAll
                || !request.sources().isEmpty()
                || toolchain().compiler().facts().triple().endsWith("msvc")) {
            return;
        }
        List<Set<String>> needs = DeclaredSymbols.ofNamed(headers).stream()
                .filter(header ->
                        !header.symbols().isEmpty() && 2 * header.symbols().size() >= header.functions())
                .map(HeaderSymbols::symbols)
                .toList();
        try {
            Set<String> missing = needs.isEmpty()
                    ? Set.of()
                    : link(needs.stream().flatMap(Set::stream).collect(Collectors.toCollection(TreeSet::new)));
            Map<String, String> exporters = build().librariesExporting(needs.stream()
                    .filter(missing::containsAll)
                    .flatMap(Set::stream)
                    .collect(Collectors.toSet()));
            if (!exporters.isEmpty()) {
                throw explain(exporters);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns those of the symbols that no library has. */
    private Set<String> link(Set<String> symbols) throws IOException {
        List<String> lines = new ArrayList<>(List.of("int gatun_nothing;"));
        for (String symbol : symbols) {
            lines.add("void gatun_f%1$d(void) __asm__(\"%2$s\"); void (*gatun_p%1$d)(void) = gatun_f%1$d;"
                    .formatted(lines.size(), symbol));
        }
        return build().missingFrom(Files.write(Folders.withParent(work.resolve("needs.c")), lines));
    }

    private InputException explain(Map<String, String> exporters) {
        Map<String, String> readable =
                Binaries.demangle(exporters.keySet(), toolchain().platform());
        Set<String> named = new HashSet<>();
        List<String> lines = new ArrayList<>();
        exporters.forEach((symbol, library) -> {
            if (named.add(library) || lines.size() < SYMBOLS_SHOWN) {
                lines.add("\n  " + readable.get(symbol) + LinkFailure.advice(library));
            }
        });
        return LinkFailure.error(
                "No linked library defines these symbols:" + String.join("", lines), exporters.size() - lines.size());
    }

    private Toolchain toolchain() {
        return Toolchain.find(Platform.parse(plan.request().classifier()));
    }

    private NativeBuild build() {
        return new NativeBuild(plan.request(), toolchain(), toolchain(), plan.sdk(), work, _ -> {});
    }
}

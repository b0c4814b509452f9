package dev.gatun.read.symbols;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.read.headers.BoundFiles;
import dev.gatun.read.headers.ParsedHeaders;
import dev.gatun.request.BindRequest;
import dev.gatun.toolchain.Toolchain;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What headers leave to a library to define. The native build tells by this whether a missing symbol is a function that
 * was never written, or a sign of a forgotten library.
 *
 * @param bound all the bound headers together
 * @param named each header that the user named. One that only includes others stands for those
 * @param others the symbols of each header that is included and not bound
 */
public record DeclaredSymbols(HeaderSymbols bound, List<HeaderSymbols> named, List<Set<String>> others) {
    public static DeclaredSymbols read(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        try (ParsedHeaders headers = ParsedHeaders.of(request, toolchain, work)) {
            Map<Path, HeaderSymbols> bound = byFile(headers.bound());
            Map<Path, HeaderSymbols> others = byFile(outsideNamespaces(headers.topLevel())
                    .filter(cursor -> !headers.boundFiles().contains(cursor)));
            return new DeclaredSymbols(
                    HeaderSymbols.together(bound.values()),
                    named(headers.boundFiles(), bound),
                    others.values().stream().map(HeaderSymbols::symbols).toList());
        }
    }

    /** Returns only what {@link #named} would. */
    public static List<HeaderSymbols> ofNamed(ParsedHeaders headers) {
        return named(headers.boundFiles(), byFile(headers.bound()));
    }

    private static List<HeaderSymbols> named(BoundFiles files, Map<Path, HeaderSymbols> bound) {
        return files.named().stream()
                .map(header -> standingFor(header, bound, files))
                .toList();
    }

    private static HeaderSymbols standingFor(Path header, Map<Path, HeaderSymbols> bound, BoundFiles files) {
        HeaderSymbols own = bound.get(header);
        if (own != null && !own.isEmpty()) {
            return own;
        }
        return HeaderSymbols.together(files.reachedFrom(header).stream()
                .filter(bound::containsKey)
                .map(bound::get)
                .toList());
    }

    private static Stream<Cursor> outsideNamespaces(List<Cursor> cursors) {
        return cursors.stream()
                .flatMap(cursor ->
                        cursor.kind() == CursorKind.NAMESPACE || cursor.kind().isTransparent()
                                ? outsideNamespaces(cursor.children())
                                : Stream.of(cursor));
    }

    private static Map<Path, HeaderSymbols> byFile(Stream<Cursor> declarations) {
        Map<Path, HeaderSymbols> files = new HashMap<>();
        declarations
                .collect(Collectors.groupingBy(cursor -> cursor.location().file()))
                .forEach((name, cursors) -> files.merge(
                        real(name), HeaderSymbols.of(cursors), (a, b) -> HeaderSymbols.together(List.of(a, b))));
        return files;
    }

    /** What clang predefines is in no file. */
    private static Path real(String name) {
        try {
            return new File(name).isFile() ? Path.of(name).toRealPath() : Path.of("");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Diagnostic;
import dev.gatun.clang.TranslationUnit;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.request.InputException;
import dev.gatun.thunk.SupportHeaders;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The headers, parsed as the shim will see them.
 *
 * @param arguments what clang was given, less the language
 * @param clashes see {@link PreludeClashes}
 * @param declarations those of the bound headers' namespaces, and every global one
 */
public record ParsedHeaders(
        TranslationUnit unit,
        List<String> arguments,
        Dialect dialect,
        List<String> clashes,
        BoundFiles boundFiles,
        List<Cursor> topLevel,
        List<Cursor> declarations)
        implements AutoCloseable {
    private static final int ERRORS_SHOWN = 10;

    /** What stays the same while dialects are tried. */
    private record Source(BindRequest request, Toolchain toolchain, Path work, List<String> clashes) {}

    public static ParsedHeaders of(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        ParsedHeaders parsed = inBestDialect(new Source(request, toolchain, work, List.of()));
        List<String> clashes = parsed.unit.errors().isEmpty() ? List.of() : PreludeClashes.find(parsed, request, work);
        if (!clashes.isEmpty()) {
            parsed.close();
            parsed = inBestDialect(new Source(request, toolchain, work, clashes));
        }
        List<Diagnostic> errors = parsed.unit.errors();
        if (!errors.isEmpty()) {
            parsed.close();
            throw new InputException(
                    (parsed.dialect == Dialect.CPP ? "" : "The headers are valid C, but Gatun reads them as C++. ")
                            + describe(errors, work));
        }
        return parsed;
    }

    private static ParsedHeaders inBestDialect(Source source) throws IOException {
        ParsedHeaders parsed = parse(source, Dialect.CPP, List.of());
        if (!HeaderIncludes.mayBeC(source.request)
                || !parsed.isUndeclaredC(source.request, source.toolchain, source.work)) {
            return parsed;
        }
        for (Dialect dialect : List.of(Dialect.C, Dialect.C_WITH_KEYWORDS, Dialect.C_EDITED, Dialect.C_WITH_BODIES)) {
            List<String> more = dialect.needsCopies()
                    ? HeaderCopies.of(source.request, source.toolchain, source.work, parsed.boundFiles, dialect)
                            .remapping(parsed.boundFiles, source.work)
                    : List.of("-ferror-limit=0");
            parsed.close();
            parsed = parse(source, dialect, more);
            if (parsed.unit.errors().isEmpty()) {
                break;
            }
        }
        return parsed;
    }

    /** Parses C headers with their own bodies, whatever errors those have as C++. */
    static ParsedHeaders asWritten(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        return parse(
                new Source(request, toolchain, work, List.of()), Dialect.C_WITH_KEYWORDS, List.of("-ferror-limit=0"));
    }

    private static ParsedHeaders parse(Source source, Dialect dialect, List<String> more) throws IOException {
        BindRequest request = source.request;
        Path support = SupportHeaders.writeTo(source.work);
        Path umbrella = source.work.resolve("headers.hpp");
        Files.writeString(
                umbrella,
                String.join("\n", SupportHeaders.includeWithout("probes", source.clashes)) + "\n"
                        + HeaderIncludes.includes(request, dialect));
        List<String> arguments = new ArrayList<>(source.toolchain.clangArguments());
        arguments.addAll(HeaderIncludes.flags(request));
        arguments.addAll(List.of(
                "-I" + support,
                "-std=" + request.standard(),
                "-w",
                "-fno-spell-checking",
                "-fparse-all-comments",
                "-fretain-comments-from-system-headers"));
        arguments.addAll(more);
        TranslationUnit unit = TranslationUnit.ofHeader(umbrella, with(arguments, "-xc++-header"));
        List<Cursor> topLevel = unit.root().children();
        BoundFiles boundFiles = new BoundFiles(
                topLevel,
                umbrella,
                source.toolchain.systemIncludeRoots(),
                support,
                request.options().excluded());
        return new ParsedHeaders(
                unit, arguments, dialect, source.clashes, boundFiles, topLevel, flatten(topLevel, boundFiles));
    }

    /** Returns the declarations of every namespace that the bound headers open, and all global ones. */
    private static List<Cursor> flatten(List<Cursor> cursors, BoundFiles boundFiles) {
        List<Cursor> declarations = new ArrayList<>();
        for (Cursor cursor : cursors) {
            CursorKind kind = cursor.kind();
            if (kind.isTransparent() || (kind == CursorKind.NAMESPACE && boundFiles.contains(cursor))) {
                declarations.add(cursor);
                declarations.addAll(flatten(cursor.children(), boundFiles));
            } else if (kind != CursorKind.MACRO && kind != CursorKind.INCLUSION && kind != CursorKind.OTHER) {
                declarations.add(cursor);
            }
        }
        return declarations;
    }

    /**
     * Returns whether the headers are C that lacks {@code extern "C"}: they are valid C, but as C++ they either fail or
     * give a function a mangled name that the library would not have.
     */
    private boolean isUndeclaredC(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        Set<String> mangled = declarations.stream()
                .filter(cursor -> cursor.kind() == CursorKind.FUNCTION && boundFiles.contains(cursor))
                .filter(function -> !function.definition().exists() && function.isMangled())
                .map(Cursor::name)
                .collect(Collectors.toSet());
        boolean invalid = !unit.errors().isEmpty();
        if (mangled.isEmpty() && !invalid) {
            return false;
        }
        try (TranslationUnit asC = parseAsC(request, toolchain, work)) {
            return asC.errors().isEmpty()
                    && (invalid
                            || asC.root().children(CursorKind.FUNCTION).stream()
                                    .anyMatch(f -> mangled.contains(f.name())));
        }
    }

    static TranslationUnit parseAsC(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        Path file = Files.writeString(work.resolve("headers.c"), HeaderIncludes.includes(request, Dialect.CPP));
        List<String> flags = new ArrayList<>(toolchain.clangArguments());
        flags.addAll(HeaderIncludes.flags(request));
        return TranslationUnit.ofHeader(file, with(flags, "-xc-header", "-w"));
    }

    private static String describe(List<Diagnostic> errors, Path work) {
        String shown = errors.stream()
                .limit(ERRORS_SHOWN)
                .map(error -> Path.of(error.location().file()).startsWith(work)
                        ? "error: " + error.message()
                        : error.formatted())
                .collect(Collectors.joining("\n"));
        boolean missing = errors.stream().anyMatch(error -> error.message().contains("file not found"));
        return "The headers do not compile:\n" + shown
                + (missing ? "\nCheck the name, or add the folder that holds the file with -I." : "");
    }

    public static List<String> with(List<String> arguments, String... more) {
        return Stream.concat(arguments.stream(), Stream.of(more)).toList();
    }

    public Stream<Cursor> bound() {
        return declarations.stream().filter(boundFiles::contains);
    }

    @Override
    public void close() {
        unit.close();
    }
}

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
 * @param declarations those of the bound headers' namespaces, and every global one
 */
public record ParsedHeaders(
        TranslationUnit unit,
        List<String> arguments,
        Dialect dialect,
        BoundFiles boundFiles,
        List<Cursor> topLevel,
        List<Cursor> declarations)
        implements AutoCloseable {
    private static final int ERRORS_SHOWN = 10;

    public static ParsedHeaders of(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        ParsedHeaders parsed = parse(request, toolchain, work, Dialect.CPP, List.of());
        if (HeaderIncludes.mayBeC(request) && parsed.isUndeclaredC(request, toolchain, work)) {
            parsed.close();
            parsed = parse(request, toolchain, work, Dialect.C, List.of());
            if (!parsed.unit.errors().isEmpty()) {
                parsed.close();
                parsed = asWritten(request, toolchain, work);
            }
            if (!parsed.unit.errors().isEmpty()) {
                List<String> remapping =
                        parsed.staticFunctions(request, toolchain, work).remapping(parsed.boundFiles, work);
                parsed.close();
                parsed = parse(request, toolchain, work, Dialect.C_WITH_BODIES, remapping);
            }
        }
        List<Diagnostic> errors = parsed.unit.errors();
        if (!errors.isEmpty()) {
            parsed.close();
            throw new InputException(describe(errors, work));
        }
        return parsed;
    }

    /** Parses C headers with their own bodies, whatever errors those have as C++. */
    static ParsedHeaders asWritten(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        return parse(request, toolchain, work, Dialect.C_WITH_KEYWORDS, List.of("-ferror-limit=0"));
    }

    private static ParsedHeaders parse(
            BindRequest request, Toolchain toolchain, Path work, Dialect dialect, List<String> more)
            throws IOException {
        Path support = SupportHeaders.writeTo(work);
        Path umbrella = work.resolve("headers.hpp");
        Files.writeString(umbrella, "#include <gatun/probes.hpp>\n" + HeaderIncludes.includes(request, dialect));
        List<String> arguments = new ArrayList<>(toolchain.clangArguments());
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
        BoundFiles boundFiles =
                new BoundFiles(topLevel, umbrella, toolchain.systemIncludeRoots(), support, request.excluded());
        return new ParsedHeaders(unit, arguments, dialect, boundFiles, topLevel, flatten(topLevel, boundFiles));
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
                .filter(function -> !function.definition().exists()
                        && function.mangledName().matches("(_{1,2}Z|\\?).*"))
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

    StaticFunctions staticFunctions(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        try (TranslationUnit asC = parseAsC(request, toolchain, work)) {
            return StaticFunctions.among(
                    asC.root().children().stream().filter(boundFiles::contains).toList());
        }
    }

    private static TranslationUnit parseAsC(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        Path file = Files.writeString(work.resolve("headers.c"), HeaderIncludes.includes(request, Dialect.CPP));
        List<String> flags = new ArrayList<>(toolchain.clangArguments());
        flags.addAll(HeaderIncludes.flags(request));
        return TranslationUnit.ofSource(file, with(flags, "-xc", "-w"));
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

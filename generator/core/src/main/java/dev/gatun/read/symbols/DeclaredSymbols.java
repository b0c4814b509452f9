package dev.gatun.read.symbols;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.read.headers.ParsedHeaders;
import dev.gatun.request.BindRequest;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the bound headers leave to a library to define. If the library lacks one of these, what needs it becomes
 * unavailable; any other missing symbol is a fault of the build.
 *
 * @param symbols the mangled names of functions and variables
 * @param owners the qualified names of classes and templates, whose vtables and instances have no declaration
 * @param headerOnly whether the named headers declare something and define all that they declare, whatever they include
 */
public record DeclaredSymbols(Set<String> symbols, Set<String> owners, boolean headerOnly) {
    public static DeclaredSymbols read(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        try (ParsedHeaders headers = ParsedHeaders.of(request, toolchain, work)) {
            DeclaredSymbols named = of(headers.bound().filter(headers.boundFiles()::isInNamedHeader));
            DeclaredSymbols all = of(headers.bound());
            return new DeclaredSymbols(all.symbols, all.owners, named.symbols.isEmpty() && !named.owners.isEmpty());
        }
    }

    private static DeclaredSymbols of(Stream<Cursor> declarations) {
        DeclaredSymbols declared = new DeclaredSymbols(new HashSet<>(), new HashSet<>(), false);
        declarations.forEach(declared::add);
        return declared;
    }

    private void add(Cursor cursor) {
        CursorKind kind = cursor.kind();
        if ((kind.isFunction() || kind == CursorKind.VARIABLE)
                && !cursor.definition().exists()
                && !cursor.is(Cursor.Is.PURE)
                && cursor.availability() != Cursor.Availability.DELETED) {
            symbols.add(cursor.mangledName());
        } else if (kind == CursorKind.CLASS_TEMPLATE || kind == CursorKind.FUNCTION_TEMPLATE) {
            owners.add(qualified(cursor));
        } else if (kind.isRecord() || kind == CursorKind.FRIEND) {
            owners.add(qualified(cursor));
            cursor.children().forEach(this::add);
        }
    }

    private static String qualified(Cursor cursor) {
        Cursor parent = cursor.parent();
        if (!parent.exists() || parent.kind() == CursorKind.TRANSLATION_UNIT) {
            return cursor.kind().isTransparent() ? "" : cursor.name();
        }
        String scope = qualified(parent);
        return cursor.kind().isTransparent() ? scope : scope.isEmpty() ? cursor.name() : scope + "::" + cursor.name();
    }

    /** Returns whether the headers account for a symbol. */
    public boolean contains(String symbol, String demangled) {
        return symbols.contains(symbol) || owns(demangled);
    }

    /** Returns whether a class or a member, named with its template arguments and parameters, is the headers' own. */
    public boolean owns(String cppName) {
        String name = cppName.replaceAll("\\[abi:\\w+]", "").replaceFirst("::operator\\b.*", "");
        while (name.matches(".*<[^<>]*>.*")) {
            name = name.replaceAll("<[^<>]*>", "");
        }
        // A template's result comes before its name, and may have parentheses of its own.
        name = name.replaceAll("\\b(__\\w+|decltype) ?\\([^()]*\\)(?=.*\\()", "");
        name = name.replaceFirst("\\(.*", "").replaceFirst(".* ", "");
        return owners.contains(name) || owners.contains(name.replaceFirst("::[^:]*$", ""));
    }
}

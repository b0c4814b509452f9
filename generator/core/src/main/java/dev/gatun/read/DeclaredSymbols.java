package dev.gatun.read;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.request.BindRequest;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * What the bound headers leave to a library to define. If the library lacks one of these, what needs it becomes
 * unavailable; any other missing symbol is a fault of the build.
 *
 * @param symbols the mangled names of functions and variables
 * @param owners the qualified names of classes and templates, whose vtables and instances have no declaration
 */
public record DeclaredSymbols(Set<String> symbols, Set<String> owners) {
    public static DeclaredSymbols read(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        DeclaredSymbols declared = new DeclaredSymbols(new HashSet<>(), new HashSet<>());
        try (ParsedHeaders headers = ParsedHeaders.of(request, toolchain, work)) {
            headers.bound().forEach(declared::add);
        }
        return declared;
    }

    private void add(Cursor cursor) {
        CursorKind kind = cursor.kind();
        if ((kind.isFunction() || kind == CursorKind.VARIABLE)
                && !cursor.definition().exists()) {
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
        if (symbols.contains(symbol)) {
            return true;
        }
        String name = demangled.replaceAll("\\[abi:\\w+]", "").replaceFirst("::operator\\b.*", "");
        while (name.matches(".*<[^<>]*>.*")) {
            name = name.replaceAll("<[^<>]*>", "");
        }
        name = name.replaceFirst("\\(.*", "").replaceFirst(".* ", "");
        return owners.contains(name) || owners.contains(name.replaceFirst("::[^:]*$", ""));
    }
}

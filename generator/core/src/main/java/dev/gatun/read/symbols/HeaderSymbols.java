package dev.gatun.read.symbols;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What one header, or several, declare.
 *
 * @param symbols the mangled names of the functions and variables that they leave to a library
 * @param owners the qualified names of classes and templates, whose vtables and instances have no declaration
 * @param functions how many public functions they have. The inline methods of a class do not count if only a library
 *     can construct it
 */
public record HeaderSymbols(Set<String> symbols, Set<String> owners, int functions) {
    static HeaderSymbols of(List<Cursor> declarations) {
        Set<String> symbols = new HashSet<>();
        Set<String> owners = new HashSet<>();
        declarations.forEach(cursor -> collect(cursor, symbols, owners));
        return new HeaderSymbols(symbols, owners, count(declarations, true));
    }

    public static HeaderSymbols together(Collection<HeaderSymbols> headers) {
        Set<String> symbols = new HashSet<>();
        Set<String> owners = new HashSet<>();
        for (HeaderSymbols header : headers) {
            symbols.addAll(header.symbols);
            owners.addAll(header.owners);
        }
        return new HeaderSymbols(
                symbols,
                owners,
                headers.stream().mapToInt(HeaderSymbols::functions).sum());
    }

    private static void collect(Cursor cursor, Set<String> symbols, Set<String> owners) {
        CursorKind kind = cursor.kind();
        if ((kind.isFunction() || kind == CursorKind.VARIABLE) && isLeftToALibrary(cursor)) {
            symbols.add(cursor.mangledName());
        } else if (kind == CursorKind.CLASS_TEMPLATE || kind == CursorKind.FUNCTION_TEMPLATE) {
            owners.add(withoutOperatorSign(qualified(cursor)));
        } else if (kind.isRecord() || kind == CursorKind.FRIEND) {
            owners.add(qualified(cursor));
            cursor.children().forEach(child -> collect(child, symbols, owners));
        }
    }

    private static boolean isLeftToALibrary(Cursor cursor) {
        return !cursor.definition().exists() && !cursor.is(Cursor.Is.PURE) && !isDeleted(cursor);
    }

    private static boolean isDeleted(Cursor cursor) {
        return cursor.availability() == Cursor.Availability.DELETED;
    }

    private static int count(List<Cursor> scope, boolean constructible) {
        int count = 0;
        for (Cursor cursor : scope) {
            CursorKind kind = cursor.kind();
            if (cursor.access() == Cursor.AccessSpecifier.PRIVATE
                    || cursor.access() == Cursor.AccessSpecifier.PROTECTED) {
                continue;
            }
            if (kind.isRecord() || kind == CursorKind.CLASS_TEMPLATE || kind == CursorKind.PARTIAL_SPECIALIZATION) {
                count += count(cursor.children(), constructsItself(cursor));
            } else if ((kind.isFunction() || kind == CursorKind.FUNCTION_TEMPLATE)
                    && cursor.equals(cursor.first())
                    && !isDeleted(cursor)
                    && (constructible || cursor.is(Cursor.Is.STATIC_METHOD) || isLeftToALibrary(cursor))) {
                count++;
            }
        }
        return count;
    }

    private static boolean constructsItself(Cursor type) {
        List<Cursor> constructors = type.children(CursorKind.CONSTRUCTOR).stream()
                .filter(constructor -> !isDeleted(constructor))
                .toList();
        return constructors.isEmpty() || !constructors.stream().allMatch(HeaderSymbols::isLeftToALibrary);
    }

    private static String qualified(Cursor cursor) {
        Cursor parent = cursor.parent();
        if (!parent.exists() || parent.kind() == CursorKind.TRANSLATION_UNIT) {
            return cursor.kind().isTransparent() ? "" : cursor.name();
        }
        String scope = qualified(parent);
        return cursor.kind().isTransparent() ? scope : scope.isEmpty() ? cursor.name() : scope + "::" + cursor.name();
    }

    /** The sign of an operator such as {@code <} or {@code ()} would be taken for a bracket. */
    private static String withoutOperatorSign(String name) {
        return name.replaceFirst("\\boperator\\b.*", "operator");
    }

    boolean isEmpty() {
        return symbols.isEmpty() && owners.isEmpty();
    }

    /** Returns whether the headers account for a symbol. */
    public boolean contains(String symbol, String demangled) {
        return symbols.contains(symbol) || owns(demangled);
    }

    /** Returns whether a class or a member, named with its template arguments and parameters, is the headers' own. */
    public boolean owns(String cppName) {
        String name = withoutOperatorSign(cppName.replaceAll("\\[abi:\\w+]", ""));
        while (name.matches(".*<[^<>]*>.*")) {
            name = name.replaceAll("<[^<>]*>", "");
        }
        // A template's result comes before its name, and may have parentheses of its own.
        name = name.replaceAll("\\b(__\\w+|decltype) ?\\([^()]*\\)(?=.*(\\(|operator$))", "");
        name = name.replaceFirst("\\(.*", "").replaceFirst(".* ", "");
        while (!owners.contains(name) && name.contains("::")) {
            name = name.substring(0, name.lastIndexOf("::"));
        }
        return owners.contains(name);
    }
}

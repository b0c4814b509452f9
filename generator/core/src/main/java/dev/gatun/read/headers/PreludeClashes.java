package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.TranslationUnit;
import dev.gatun.request.Dialect;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Finds the global names that the headers are free to use, such as {@code EOF} or {@code random}, but that the standard
 * headers declare which Gatun's own include.
 */
final class PreludeClashes {
    private PreludeClashes() {}

    /** Returns them in order. The name of a macro starts with #. */
    static List<String> find(HeaderParser parser, BoundFiles boundFiles) throws IOException {
        Map<String, CursorKind> own = new TreeMap<>();
        Set<String> included = new HashSet<>();
        try (TranslationUnit alone =
                parser.parseCpp("alone.hpp", HeaderIncludes.includes(parser.request(), Dialect.CPP))) {
            globals(alone.root()).forEach(cursor -> {
                if (!boundFiles.contains(cursor)) {
                    included.add(cursor.name());
                } else if (cursor.kind() != CursorKind.MACRO) {
                    own.put(cursor.name(), cursor.kind());
                }
            });
        }
        own.keySet().removeAll(included);
        try (TranslationUnit prelude = parser.parseCpp("prelude.hpp", "#include <gatun/support.hpp>\n")) {
            // A function that both declare is most likely the same one.
            return globals(prelude.root())
                    .filter(cursor -> own.containsKey(cursor.name())
                            && !(cursor.kind() == CursorKind.FUNCTION && own.get(cursor.name()) == CursorKind.FUNCTION))
                    .map(cursor -> (cursor.kind() == CursorKind.MACRO ? "#" : "") + cursor.name())
                    .distinct()
                    .sorted()
                    .toList();
        }
    }

    /** Returns the macros, and the declarations whose names are global. */
    static Stream<Cursor> globals(Cursor scope) {
        return scope.children().stream()
                .flatMap(cursor -> cursor.kind().isTransparent()
                        ? globals(cursor)
                        : cursor.kind() == CursorKind.ENUM && !cursor.is(Cursor.Is.SCOPED_ENUM)
                                ? Stream.concat(Stream.of(cursor), cursor.children(CursorKind.ENUMERATOR).stream())
                                : Stream.of(cursor))
                .filter(cursor -> cursor.kind() != CursorKind.NAMESPACE
                        && cursor.kind() != CursorKind.INCLUSION
                        && cursor.name().matches("\\w+"));
    }
}

package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the struct between whose braces a macro is defined. Clang lists macros apart from declarations. */
final class StructExtents {
    private final Map<String, NavigableMap<Integer, Cursor>> byFileAndStart = new HashMap<>();

    StructExtents(List<Cursor> declarations) {
        for (Cursor declaration : declarations) {
            if (declaration.kind().isRecord()) {
                Location start = declaration.start();
                byFileAndStart
                        .computeIfAbsent(start.file(), _ -> new TreeMap<>())
                        .put(start.line(), declaration);
            }
        }
    }

    Optional<Cursor> around(Cursor macro) {
        Location at = macro.location();
        return Optional.ofNullable(byFileAndStart.get(at.file()))
                .map(structs -> structs.floorEntry(at.line()))
                .map(Map.Entry::getValue)
                .filter(struct -> at.line() < struct.end().line());
    }
}

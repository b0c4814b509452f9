package dev.gatun.rebind;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.TranslationUnit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The declarations of preprocessed headers, by their places in the text. */
final class Outline implements AutoCloseable {
    /** The macros have done their work, and would do it again. */
    private static final Pattern MACRO_LINE = Pattern.compile("(?m)^#(?:define|undef) .*");

    private final TranslationUnit unit;
    private final Map<Cursor, NavigableMap<Integer, Cursor>> scopes = new HashMap<>();

    /** Parses the text, which it writes to {@code file} for that. */
    Outline(String text, Path file, List<String> arguments) throws IOException {
        StringBuilder code = new StringBuilder(text);
        MACRO_LINE.matcher(text).results().forEach(line -> {
            for (int i = line.start(); i < line.end(); i++) {
                code.setCharAt(i, ' ');
            }
        });
        try {
            unit = TranslationUnit.ofOutline(
                    Files.writeString(file, code, ISO_8859_1),
                    Stream.concat(arguments.stream(), Stream.of("-xc++", "-undef", "-w", "-ferror-limit=0"))
                            .toList());
        } finally {
            Files.deleteIfExists(file);
        }
    }

    /**
     * Returns the last declaration to start at or before a place, in the innermost namespace or class around that. It does
     * not look into templates.
     */
    Optional<Cursor> declarationAt(int offset) {
        Cursor found = unit.root();
        do {
            Map.Entry<Integer, Cursor> member =
                    scopes.computeIfAbsent(found, Outline::members).floorEntry(offset);
            if (member == null) {
                return Optional.empty();
            }
            found = member.getValue();
        } while (isScope(found.kind()) && offset < found.end().offset());
        return Optional.of(found);
    }

    private static boolean isScope(CursorKind kind) {
        return kind.isRecord() || kind.isTransparent() || kind == CursorKind.NAMESPACE || kind == CursorKind.FRIEND;
    }

    private static NavigableMap<Integer, Cursor> members(Cursor scope) {
        NavigableMap<Integer, Cursor> members = new TreeMap<>();
        // Of two that start together, as in `int f(), g();`, the first ends in no body and so is never local.
        scope.children().forEach(member -> members.putIfAbsent(member.start().offset(), member));
        return members;
    }

    @Override
    public void close() {
        unit.close();
    }
}

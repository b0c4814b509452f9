package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The global names that C++ has from Gatun's support headers, and so from much of the C library. */
public final class Prelude {
    /** A declaration, which unlike its cursor outlasts the unit. */
    private record Global(CursorKind kind, String file, long size, String meaning) {
        static Global of(Cursor cursor) {
            boolean isType = cursor.kind().isTag() || cursor.kind() == CursorKind.TYPEDEF;
            return new Global(
                    cursor.kind(),
                    cursor.location().file(),
                    isType ? cursor.type().size() : 0,
                    isType ? meaning(cursor.type().canonical()) : "");
        }

        /** Spells a type alike in both languages. One with no tag is unlike every other. */
        private static String meaning(Type type) {
            Cursor declaration = type.declaration();
            return type.spelling().replaceAll("\\b(struct|union|enum) ", "")
                    + (declaration.kind().isTag() && !declaration.usr().matches("c:@[SUE]@.*")
                            ? declaration.location()
                            : "");
        }
    }

    private final Map<String, List<Global>> globals = new HashMap<>();
    private final Set<String> macros = new HashSet<>();

    public Prelude(Stream<Cursor> declarations) {
        declarations.forEach(cursor -> {
            if (cursor.kind() == CursorKind.MACRO) {
                macros.add(cursor.name());
            } else {
                globals.computeIfAbsent(cursor.name(), _ -> new ArrayList<>()).add(Global.of(cursor));
            }
        });
    }

    boolean hasMacro(String name) {
        return macros.contains(name);
    }

    boolean hasName(String name) {
        return globals.containsKey(name);
    }

    /**
     * Returns whether C++ has this declaration already, as it has {@code FILE}. Sizes are compared, since a macro such
     * as {@code _FILE_OFFSET_BITS} can make the C library declare another type of the same name.
     */
    boolean provides(Cursor declaration, boolean bound) {
        Global own = Global.of(declaration);
        return globals.getOrDefault(declaration.name(), List.of()).stream()
                .anyMatch(other -> other.kind == own.kind
                        && (own.size < 0 || other.size == own.size)
                        && (!bound || other.file.equals(own.file)));
    }

    /** Returns whether C++ cannot have both this declaration and one of the prelude's. */
    boolean clashesWith(Cursor declaration) {
        Global own = Global.of(declaration);
        return globals.getOrDefault(declaration.name(), List.of()).stream().anyMatch(other -> clash(own, other));
    }

    private static boolean clash(Global own, Global other) {
        if (own.kind.isTag() && other.kind.isTag()) {
            return own.size >= 0 && other.size >= 0;
        }
        if (own.kind.isTag() != other.kind.isTag()
                && own.kind != CursorKind.TYPEDEF
                && other.kind != CursorKind.TYPEDEF) {
            return false;
        }
        // A function or a variable that both declare is most likely the same one.
        return own.meaning.isEmpty()
                ? own.kind != other.kind || own.kind == CursorKind.ENUMERATOR
                : !own.meaning.equals(other.meaning);
    }
}

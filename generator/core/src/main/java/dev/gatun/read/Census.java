package dev.gatun.read;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Directives;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Counts the public functions of the bound headers that are no templates, apart from how they are read. So the share
 * that is bound also falls when a whole class is lost.
 */
final class Census {
    private final Set<String> ids = new HashSet<>();

    private Census() {}

    /** Returns the ids of the functions, but for destructors, deleted ones and those of internal namespaces. */
    static Set<String> of(Stream<Cursor> declarations, TagReader names, Directives directives) {
        Census census = new Census();
        declarations
                .filter(cursor ->
                        cursor.kind() == CursorKind.FUNCTION || cursor.kind().isRecord())
                .filter(cursor -> names.nameOf(cursor)
                        .filter(name -> !name.isStandard()
                                && directives.internalNamespaceOf(name).isEmpty())
                        .isPresent())
                .forEach(census::add);
        return census.ids;
    }

    private void add(Cursor cursor) {
        if (cursor.pattern().exists() || cursor.availability() == Cursor.Availability.DELETED) {
            return;
        }
        if (cursor.kind().isFunction()) {
            ids.add(cursor.usr());
        } else if (cursor.kind() == CursorKind.FRIEND) {
            cursor.children(CursorKind.FUNCTION).forEach(this::add);
        } else if (cursor.kind().isRecord()) {
            cursor.children().stream()
                    .filter(member -> member.access() == Cursor.Access.PUBLIC || member.kind() == CursorKind.FRIEND)
                    .forEach(this::add);
        }
    }
}

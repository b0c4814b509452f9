package dev.gatun.read;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Directives;
import dev.gatun.read.context.Guard;
import dev.gatun.read.types.NameReader;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Lists the public functions that the headers declare, leaving out templates. The report says what share of them is
 * bound. The list comes straight from the syntax tree and not from the readers, so that a class which the readers lost
 * still counts against that share.
 */
final class PublicFunctions {
    private final Set<String> ids = new HashSet<>();

    private PublicFunctions() {}

    /** Returns the ids of the functions, but for destructors, deleted ones and those of internal namespaces. */
    static Set<String> of(Stream<Cursor> declarations, NameReader names, Directives directives, Guard guard) {
        PublicFunctions publicFunctions = new PublicFunctions();
        declarations
                .filter(cursor ->
                        cursor.kind() == CursorKind.FUNCTION || cursor.kind().isRecord())
                .forEach(cursor -> guard.declaration(
                        cursor,
                        () -> names.nameOf(cursor)
                                .filter(name -> !name.isStandard()
                                        && directives.selection().includes(name)
                                        && directives.internalNamespaceOf(name).isEmpty())
                                .ifPresent(_ -> publicFunctions.add(cursor))));
        return publicFunctions.ids;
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
                    .filter(member ->
                            member.access() == Cursor.AccessSpecifier.PUBLIC || member.kind() == CursorKind.FRIEND)
                    .forEach(this::add);
        }
    }
}

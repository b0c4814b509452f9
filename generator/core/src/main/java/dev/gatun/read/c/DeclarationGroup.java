package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What must be printed in one piece. Clang lists the struct and the two names of {@code typedef struct {...} a, *b;}
 * one by one, but a type with no tag can be used only where it is defined.
 *
 * @param tag the struct, union or enum that it defines
 * @param declarators the typedefs, variables or fields, or the one function, that it declares
 */
record DeclarationGroup(@Nullable Cursor tag, List<Cursor> declarators) {
    /** Groups what a file declares. Tags that are only named are left out. */
    static List<DeclarationGroup> among(List<Cursor> cursors) {
        List<DeclarationGroup> found = new ArrayList<>();
        for (Cursor cursor : cursors) {
            if (!cursor.kind().isTag()) {
                add(cursor, found);
            } else if (cursor.is(Cursor.Is.DEFINITION)) {
                found.add(new DeclarationGroup(cursor, new ArrayList<>()));
            }
        }
        return found;
    }

    /** Groups the fields of a record. Each defines its type, if that has no tag and is written in the record. */
    static List<DeclarationGroup> ofFields(Cursor record) {
        List<Cursor> inside = record.children();
        List<DeclarationGroup> found = new ArrayList<>();
        for (Cursor field : record.type().fields()) {
            untaggedTypeOf(field)
                    .filter(type -> inside.contains(type) && found.stream().noneMatch(each -> type.equals(each.tag)))
                    .ifPresent(type -> found.add(new DeclarationGroup(type, new ArrayList<>())));
            add(field, found);
        }
        return found;
    }

    private static void add(Cursor declarator, List<DeclarationGroup> found) {
        if (!found.isEmpty()
                && untaggedTypeOf(declarator)
                        .filter(type -> type.equals(found.getLast().tag))
                        .isPresent()) {
            found.getLast().declarators.add(declarator);
        } else {
            found.add(new DeclarationGroup(null, List.of(declarator)));
        }
    }

    private static Optional<Cursor> untaggedTypeOf(Cursor declarator) {
        if (declarator.kind() == CursorKind.FUNCTION) {
            return Optional.empty();
        }
        Cursor base = base(declarator.kind() == CursorKind.TYPEDEF ? declarator.aliasedType() : declarator.type());
        return Optional.of(base).filter(type -> type.kind().isTag() && !hasTag(type));
    }

    /** Returns the declaration of what is left of a type without its stars and brackets. */
    private static Cursor base(Type type) {
        return switch (type.kind()) {
            case ELABORATED -> base(type.named());
            case POINTER -> base(type.pointee());
            case ARRAY, INCOMPLETE_ARRAY -> base(type.element());
            case FUNCTION, FUNCTION_WITHOUT_PROTOTYPE -> base(type.result());
            default -> type.kind() == TypeKind.UNEXPOSED ? base(type.canonical()) : type.declaration();
        };
    }

    /** libclang gives a type that has no tag the name of its typedef, but spells it with no keyword. */
    static boolean hasTag(Cursor type) {
        return !type.is(Cursor.Is.ANONYMOUS) && type.type().spelling().startsWith(keyword(type) + " ");
    }

    static String keyword(Cursor type) {
        return switch (type.kind()) {
            case ENUM -> "enum";
            case UNION -> "union";
            default -> "struct";
        };
    }

    /** Returns the cursor that stands for it in a report. */
    Cursor head() {
        return declarators.isEmpty() && tag != null ? tag : declarators.getFirst();
    }
}

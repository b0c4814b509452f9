package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * Prints the definitions of structs, unions and enums.
 *
 * @param packing see {@link FieldPlacement}
 * @param report takes what had to be left out, and why
 */
record TagPrinter(DeclaratorPrinter types, long packing, BiConsumer<Cursor, String> report) {
    /** Prints the enums that move from a record to file scope. */
    String movedEnums(Cursor record) {
        return CHeaders.within(record)
                .filter(inner -> inner.kind() == CursorKind.ENUM
                        && inner.is(Cursor.Is.DEFINITION)
                        && !types.nesting().isMember(inner))
                .map(this::atFileScope)
                .collect(Collectors.joining());
    }

    /** Likewise for records, inner ones first. */
    String movedRecords(Cursor record) {
        return CHeaders.inner(record).stream()
                .filter(inner -> inner.kind().isRecord() && inner.is(Cursor.Is.DEFINITION))
                .map(inner -> movedRecords(inner)
                        + (DeclarationGroup.hasTag(inner) && !types.nesting().isMember(inner)
                                ? atFileScope(inner)
                                : ""))
                .collect(Collectors.joining());
    }

    String atFileScope(Cursor type) {
        return atFileScope(
                new DeclarationGroup(type, List.of()), "", (printer, each) -> printer.declare(each.type(), ""));
    }

    /** Prints a declaration that is in no record, with the assertions that its layout is C's. */
    String atFileScope(
            DeclarationGroup declaration,
            String keyword,
            BiFunction<DeclaratorPrinter, Cursor, DeclaratorPrinter.Spelling> declarator) {
        Cursor type = declaration.tag();
        if (type == null || !type.kind().isRecord()) {
            return print(declaration, keyword, declarator);
        }
        long own = isOpaque(type) ? FieldPlacement.UNPACKED : FieldPlacement.packingOf(type);
        String text = new TagPrinter(types, own, report).print(declaration, keyword, declarator);
        return (own == FieldPlacement.UNPACKED
                        ? text
                        : "\n#pragma pack(push, " + own + ")\n" + text + "#pragma pack(pop)\n")
                + assertions(type);
    }

    /** Prints the definition of a type, if there is one, and the declarators after it. */
    private String print(
            DeclarationGroup declaration,
            String keyword,
            BiFunction<DeclaratorPrinter, Cursor, DeclaratorPrinter.Spelling> declarator) {
        Cursor head = declaration.head();
        Cursor type = declaration.tag();
        if (type != null && declaration.declarators().isEmpty()) {
            return Places.of(type, definition(type) + ";");
        }
        List<DeclaratorPrinter.Spelling> spellings = declaration.declarators().stream()
                .map(each -> declarator.apply(types.defining(type), each))
                .toList();
        String start = Places.deprecation(head) + keyword;
        if (type == null) {
            return Places.of(head, start + spellings.getFirst() + ";");
        }
        start += spellings.getFirst().qualifiers() + definition(type);
        String end = spellings.stream()
                .map(DeclaratorPrinter.Spelling::declarator)
                .collect(Collectors.joining(", ", "", ";"));
        // Clang looks for the comment of a typedef before its keyword, and for any other before the name.
        return head.kind() == CursorKind.TYPEDEF
                ? Places.of(type.location(), (type.comment().isEmpty() ? head : type).comment(), start)
                        + Places.at(head.location()) + end + "\n"
                : Places.of(type, start) + Places.of(head, end);
    }

    private String definition(Cursor type) {
        String name = DeclarationGroup.hasTag(type) ? types.names().declare(type) : "";
        String head = DeclarationGroup.keyword(type) + " " + Places.deprecation(type);
        if (type.kind() == CursorKind.ENUM) {
            return head + name + enumerators(type);
        }
        if (isOpaque(type)) {
            report.accept(
                    type,
                    "its fields are left out: " + types.names().remedyFor(type).error());
            return head + name + " { private: " + DeclaratorPrinter.bytes(type.type()) + " gatun_bytes; }";
        }
        FieldPlacement placement = new FieldPlacement(type, packing);
        return head + placement.ofRecord() + name + " {"
                + types.nesting().inside(type, () -> members(type, placement))
                + Places.at(type.end()) + "}";
    }

    private boolean isOpaque(Cursor record) {
        return types.names().remedyFor(record).reaches(Remedy.Step.OPAQUE);
    }

    /** An enum of the usual size keeps its type open, so that its constants are promoted to {@code int} as in C. */
    private String enumerators(Cursor type) {
        Type integer = type.enumIntegerType().canonical();
        boolean unsigned = integer.spelling().startsWith("unsigned");
        StringBuilder text =
                new StringBuilder(integer.size() == Integer.BYTES ? " {" : " : " + types.declare(integer, "") + " {");
        for (Cursor enumerator : type.children(CursorKind.ENUMERATOR)) {
            long value = enumerator.enumeratorValue(unsigned);
            text.append(Places.of(
                    enumerator,
                    types.names().declare(enumerator) + " " + Places.deprecation(enumerator) + "= "
                            + CLiterals.integer(value, unsigned) + ","));
        }
        return text + "}";
    }

    private String members(Cursor record, FieldPlacement placement) {
        List<DeclarationGroup> fields = DeclarationGroup.ofFields(record);
        StringBuilder text = new StringBuilder();
        for (Cursor inner : CHeaders.inner(record)) {
            if (inner.is(Cursor.Is.DEFINITION)
                    && (DeclarationGroup.hasTag(inner) || inner.kind() == CursorKind.ENUM)
                    && types.nesting().isMember(inner)
                    && fields.stream().noneMatch(field -> inner.equals(field.tag()))) {
                text.append(Places.of(inner, definition(inner) + ";"));
            }
        }
        for (DeclarationGroup field : fields) {
            Cursor type = field.tag();
            if (type != null
                    && type.kind() == CursorKind.ENUM
                    && !types.nesting().isMember(type)) {
                field.declarators()
                        .forEach(each -> text.append(field(new DeclarationGroup(null, List.of(each)), placement)));
            } else {
                text.append(field(field, placement));
            }
        }
        if (types.forShim()) {
            text.append(memberNames(record));
        }
        // An empty struct has a byte in C++, and none in GNU C.
        boolean empty = record.type().size() == 0 && !record.is(Cursor.Is.ANONYMOUS_MEMBER);
        return text + (empty && fields.isEmpty() ? " private: char gatun_nothing[0];" : "");
    }

    /** An API file from before the headers were translated calls an inner type {@code outer::inner}, even if it has moved. */
    private String memberNames(Cursor record) {
        return CHeaders.inner(record).stream()
                .filter(inner -> inner.is(Cursor.Is.DEFINITION)
                        && DeclarationGroup.hasTag(inner)
                        && !record.is(Cursor.Is.ANONYMOUS)
                        && !types.nesting().isMember(inner)
                        && record.find(field -> field.kind() == CursorKind.FIELD
                                        && field.name().equals(inner.name()))
                                .isEmpty())
                .map(inner -> "typedef %s ::%2$s %2$s;\n"
                        .formatted(
                                DeclarationGroup.keyword(inner), types.names().tag(inner)))
                .collect(Collectors.joining());
    }

    private String field(DeclarationGroup field, FieldPlacement placement) {
        return print(field, "", (printer, each) -> {
            boolean isAnonymous = field.tag() != null && field.tag().is(Cursor.Is.ANONYMOUS_MEMBER);
            DeclaratorPrinter.Spelling spelling = printer.declareField(
                    each.type(), isAnonymous ? "" : types.names().declareLocal(each.name()));
            String width = each.is(Cursor.Is.BIT_FIELD) ? " : " + each.bitWidth() : "";
            return spelling.followedBy(width + placement.of(each));
        });
    }

    private String assertions(Cursor record) {
        if (record.is(Cursor.Is.ANONYMOUS)) {
            return "";
        }
        String name = DeclarationGroup.hasTag(record)
                ? DeclarationGroup.keyword(record) + " " + types.names().tag(record)
                : types.names().ordinary(types.headers().named(record.name()).getFirst());
        return "static_assert(sizeof(" + name + ") == " + record.type().size()
                + (DeclarationGroup.hasTag(record)
                        ? " && alignof(" + name + ") == " + record.type().alignment()
                        : "")
                + (isOpaque(record) ? "" : offsets(name, record.type(), "", 0))
                + ", \"C++ lays it out unlike C\");\n";
    }

    /** Covers the records that are defined inside this one too. */
    private String offsets(String name, Type record, String path, long start) {
        StringBuilder text = new StringBuilder();
        for (Cursor field : record.fields()) {
            Cursor type = field.type().canonical().declaration();
            long offset = start + field.bitOffset() / 8;
            String member = path + CppNames.local(field.name());
            if (type.kind().isRecord() && type.is(Cursor.Is.ANONYMOUS_MEMBER)) {
                text.append(offsets(name, type.type(), path, offset));
            } else if (!field.is(Cursor.Is.BIT_FIELD)) {
                text.append("\n    && __builtin_offsetof(" + name + ", " + member + ") == " + offset);
                if (type.kind().isRecord() && types.nesting().isMember(type)) {
                    text.append(offsets(name, type.type(), member + ".", offset));
                }
            }
        }
        return text.toString();
    }
}

package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import java.util.List;

/**
 * Works out, from the offsets that C gave the fields of a record, the attributes that make C++ give the same. It does
 * not matter which pragma, attribute or keyword the header used. Padding would do too, but would change the registers
 * in which a struct of floats is passed.
 *
 * @param packing that of the {@code #pragma pack} in force, or {@link #UNPACKED}
 */
record FieldPlacement(Cursor record, long packing) {
    static final long UNPACKED = Long.MAX_VALUE;

    /**
     * Returns the {@code #pragma pack} for a record and those inside it, if one suits them all. Every compiler knows the
     * pragma, and on Windows they disagree on what the attribute does to bit-fields.
     */
    static long packingOf(Cursor record) {
        long alignment = record.type().alignment();
        boolean packed = new FieldPlacement(record, UNPACKED).widest() > alignment;
        return packed
                        && CHeaders.within(record)
                                .filter(inner -> inner.kind().isRecord())
                                .allMatch(inner -> inner.type().alignment() <= alignment)
                ? alignment
                : UNPACKED;
    }

    /** Returns what goes after the keyword of the record. */
    String ofRecord() {
        long alignment = record.type().alignment();
        return widest() < alignment ? "alignas(" + alignment + ") " : "";
    }

    /** Returns what goes after the declarator of a field. */
    String of(Cursor field) {
        long natural = alignmentOf(field);
        long most = record.type().alignment();
        long bit = field.bitOffset();
        if (field.is(Cursor.Is.BIT_FIELD)) {
            long unit = 8 * field.type().alignment();
            boolean packed = (natural > most && !field.name().isEmpty()) || bit % unit + field.bitWidth() > unit;
            return packed && packing == UNPACKED ? " __attribute__((packed))" : "";
        }
        long fitting = bit == 0 ? most : Math.min(most, Long.lowestOneBit(bit / 8));
        if (fitting < natural) {
            return " __attribute__((packed, aligned(" + fitting + ")))";
        }
        return Math.ceilDiv(endBefore(field), 8 * natural) * 8 * natural < bit
                ? " __attribute__((aligned(" + fitting + ")))"
                : "";
    }

    private long endBefore(Cursor field) {
        List<Cursor> fields = record.type().fields();
        int index = fields.indexOf(field);
        if (index == 0 || record.kind() == CursorKind.UNION) {
            return 0;
        }
        Cursor before = fields.get(index - 1);
        return before.bitOffset()
                + (before.is(Cursor.Is.BIT_FIELD)
                        ? before.bitWidth()
                        : 8 * before.type().size());
    }

    private long widest() {
        return record.type().fields().stream()
                .filter(field -> !field.is(Cursor.Is.BIT_FIELD) || !field.name().isEmpty())
                .mapToLong(this::alignmentOf)
                .max()
                .orElse(1);
    }

    private long alignmentOf(Cursor field) {
        Type type = field.type();
        return Math.min(
                packing,
                (type.canonical().kind() == TypeKind.INCOMPLETE_ARRAY
                                ? type.canonical().element()
                                : type)
                        .alignment());
    }
}

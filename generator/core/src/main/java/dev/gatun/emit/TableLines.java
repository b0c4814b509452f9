package dev.gatun.emit;

import java.util.ArrayList;
import java.util.List;

/** Collects the C++ that defines the table, and that completes it when the library is loaded. */
final class TableLines {
    private final List<String> entries = new ArrayList<>();

    /** The lines that fill in offsets after the table, which a compiler emits quickly only if all of it is constant. */
    private final List<String> offsets = new ArrayList<>();

    /** The slots whose thunks Java may call without leaving its thread state. */
    private final List<Integer> critical = new ArrayList<>();

    /** Those that may also have Java's arrays in place. */
    private final List<Integer> inPlace = new ArrayList<>();

    void addGap(int slots) {
        if (slots > 0) {
            entries.add("   " + " 0,".repeat(slots));
        }
    }

    void addEntries(List<String> lines) {
        entries.addAll(lines);
    }

    /** Has {@code value} stored in a slot at load. The lines {@code before} label it, and declare what it needs. */
    void compute(int slot, String value, List<String> before) {
        offsets.addAll(before);
        offsets.add("static const gatun::word gatun_e" + slot + " = " + entry(slot) + " = " + value + ";");
    }

    static String entry(int slot) {
        return "gatun_table[GATUN_FIRST_SLOT + " + slot + "]";
    }

    void markCritical(int slot) {
        critical.add(slot);
    }

    void markInPlace(int slot) {
        inPlace.add(slot);
    }

    List<String> print(Table table) {
        List<String> lines = new ArrayList<>();
        lines.add(LineIds.directive(LineIds.TABLE));
        lines.add("extern \"C\" GATUN_EXPORT gatun::word gatun_table[];");
        lines.add("gatun::word gatun_table[] = {");
        lines.add("    GATUN_TABLE_START(0x" + table.digest() + "ULL),");
        lines.addAll(entries);
        lines.addAll(inPlace.isEmpty() ? List.of() : List.of("    (gatun::word) &gatun::call_in_place,"));
        lines.add("};");
        lines.addAll(offsets);
        lines.add(LineIds.directive(LineIds.TABLE));
        lines.addAll(marking("critical", critical));
        lines.addAll(marking("in_place", inPlace));
        return lines;
    }

    private static List<String> marking(String mark, List<Integer> slots) {
        if (slots.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add("static const int gatun_" + mark + "[] = {");
        slots.forEach(slot -> lines.add("    " + slot + ","));
        lines.add("};");
        lines.add("static const bool gatun_marked_" + mark
                + " = gatun::mark_entries(gatun_table + GATUN_FIRST_SLOT, gatun_" + mark + ", gatun::" + mark
                + "_mark);");
        return lines;
    }
}

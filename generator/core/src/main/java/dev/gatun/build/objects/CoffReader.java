package dev.gatun.build.objects;

import dev.gatun.build.objects.Piece.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads an x86-64 COFF object, plain or "bigobj", that was compiled with a section for each function and variable. */
final class CoffReader {
    private static final int SCN_CNT_CODE = 0x20;
    private static final int SCN_LNK_COMDAT = 0x1000;
    private static final int SCN_LNK_NRELOC_OVFL = 0x0100_0000;
    private static final int SCN_MEM_WRITE = 0x8000_0000;
    private static final int SYM_CLASS_EXTERNAL = 2;
    private static final int SYM_CLASS_WEAK_EXTERNAL = 105;
    private static final int REL_AMD64_REL32 = 4;
    private static final int SECTION_SIZE = 40;
    private static final int RELOCATION_SIZE = 10;
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private final Bytes file;
    private final boolean big;
    private final int symbolTable;
    private final int symbolCount;
    private final int symbolSize;
    private final List<Piece> pieces = new ArrayList<>();

    private CoffReader(Bytes file) {
        this.file = file;
        big = file.u16(0) == 0 && file.u16(2) == 0xffff;
        symbolTable = file.i32(big ? 48 : 8);
        symbolCount = file.i32(big ? 52 : 12);
        symbolSize = big ? 20 : 18;
    }

    static List<Piece> read(Bytes file) {
        return new CoffReader(file).pieces();
    }

    private List<Piece> pieces() {
        int sectionTable = big ? 56 : 20;
        int sectionCount = big ? file.i32(44) : file.u16(2);
        for (int index = 0; index < sectionCount; index++) {
            int header = sectionTable + index * SECTION_SIZE;
            Piece section = new Piece(kind(header));
            section.isMerged = (file.i32(header + 36) & SCN_LNK_COMDAT) != 0;
            pieces.add(section);
        }
        List<Piece> symbols = symbols(sectionCount);
        for (int index = 0; index < sectionCount; index++) {
            addTargets(pieces.get(index), sectionTable + index * SECTION_SIZE, symbols);
        }
        return pieces;
    }

    private Kind kind(int header) {
        String name = sectionName(header);
        if (name.startsWith(".ctors") || name.startsWith(".CRT$X")) {
            return Kind.INITIALISERS;
        }
        if (name.startsWith(".pdata")) {
            return Kind.UNWIND;
        }
        if ((file.i32(header + 36) & SCN_MEM_WRITE) != 0) {
            return Kind.VARIABLE;
        }
        return (file.i32(header + 36) & SCN_CNT_CODE) != 0 ? Kind.CODE : Kind.DATA;
    }

    /** A long name is an offset into the strings: "/" and decimal, or "//" and base 64. */
    private String sectionName(int header) {
        String name = file.string(header, 8);
        if (name.startsWith("//")) {
            return longName(name.chars().skip(2).reduce(0, (offset, digit) -> offset * 64 + BASE64.indexOf(digit)));
        }
        return name.startsWith("/") ? longName(Integer.parseInt(name.substring(1))) : name;
    }

    private String longName(int offset) {
        return file.string(symbolTable + symbolCount * symbolSize + offset);
    }

    /** Returns the piece of each symbol, by the symbol's index, in which auxiliary records count. */
    private List<Piece> symbols(int sectionCount) {
        List<Piece> symbols = new ArrayList<>();
        Map<Piece, Integer> defaults = new HashMap<>();
        while (symbols.size() < symbolCount) {
            int at = symbolTable + symbols.size() * symbolSize;
            String name = file.i32(at) == 0 ? longName(file.i32(at + 4)) : file.string(at, 8);
            int section = big ? file.i32(at + 12) : file.u16(at + 12);
            boolean global = file.u8(at + symbolSize - 2) == SYM_CLASS_EXTERNAL;
            Piece piece;
            if (section > 0 && section <= sectionCount) {
                piece = pieces.get(section - 1).named(name, global);
            } else {
                boolean undefined = section == 0 && global && file.i32(at + 8) == 0;
                piece = undefined ? Piece.imported(name.replaceFirst("^__imp_", "")) : new Piece(Kind.DATA);
                pieces.add(piece);
            }
            if (file.u8(at + symbolSize - 2) == SYM_CLASS_WEAK_EXTERNAL) {
                // It stands for another symbol. So MSVC's vtables reach their destructors.
                defaults.put(piece, file.i32(at + symbolSize));
            }
            symbols.addAll(Collections.nCopies(1 + file.u8(at + symbolSize - 1), piece));
        }
        defaults.forEach((weak, index) -> weak.targets.add(symbols.get(index)));
        return symbols;
    }

    private void addTargets(Piece piece, int header, List<Piece> symbols) {
        int table = file.i32(header + 24);
        boolean overflowed = (file.i32(header + 36) & SCN_LNK_NRELOC_OVFL) != 0;
        int count = overflowed ? file.i32(table) : file.u16(header + 32);
        for (int index = overflowed ? 1 : 0; index < count; index++) {
            int at = table + index * RELOCATION_SIZE;
            Piece target = symbols.get(file.i32(at + 4));
            // MinGW keeps all jump tables with all string literals, which would tie unrelated functions together.
            boolean jumpTable =
                    piece.kind == Kind.DATA && target.kind == Kind.CODE && file.u16(at + 8) == REL_AMD64_REL32;
            if (!jumpTable) {
                piece.targets.add(target);
            }
        }
    }
}

package dev.gatun.build.objects;

import dev.gatun.build.objects.Piece.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads a 64-bit ELF object that was compiled with a section for each function and variable. */
final class ElfReader {
    private static final int SHT_SYMTAB = 2;
    private static final int SHT_RELA = 4;
    private static final int SHT_SYMTAB_SHNDX = 18;
    private static final int SHF_WRITE = 1;
    private static final int SHF_ALLOC = 2;
    private static final int SHF_EXECINSTR = 4;
    private static final int SHN_LORESERVE = 0xff00;
    private static final int SHN_XINDEX = 0xffff;
    private static final int HEADER_SIZE = 64;
    private static final int ENTRY_SIZE = 24;

    private record Section(int name, int type, int flags, int offset, int size, int link, int info) {}

    /** An offset in a piece. */
    private record Place(Piece piece, long offset) {}

    private record Relocation(String section, Place from, Place to) {}

    private final Bytes file;
    private final List<Section> sections;
    private final List<Piece> pieces = new ArrayList<>();

    private ElfReader(Bytes file) {
        this.file = file;
        // Counts and indices that do not fit the file's header are in the first section's.
        int count = file.u16(60) == 0 ? section(0).size() : file.u16(60);
        sections = IntStream.range(0, count).mapToObj(this::section).toList();
    }

    static List<Piece> read(Bytes file) {
        return new ElfReader(file).pieces();
    }

    private Section section(int index) {
        int at = file.size(40) + index * HEADER_SIZE;
        return new Section(
                file.i32(at),
                file.i32(at + 4),
                file.i32(at + 8),
                file.size(at + 24),
                file.size(at + 32),
                file.i32(at + 40),
                file.i32(at + 44));
    }

    private List<Piece> pieces() {
        sections.forEach(section -> pieces.add(new Piece(kind(nameOf(section), section.flags()))));
        List<Relocation> relocations = relocations(symbols());
        // A table of handlers reaches each typeinfo through a pointer. GCC gives that a section of its own, but clang
        // puts them all in .data, which would tie every handler to every typeinfo.
        Map<Place, Place> pointers = new HashMap<>();
        relocations.stream()
                .filter(relocation -> relocation.section().equals(".data"))
                .forEach(pointer -> pointers.put(pointer.from(), pointer.to()));
        for (Relocation relocation : relocations) {
            Place target = relocation.section().startsWith(".gcc_except_table")
                    ? pointers.getOrDefault(relocation.to(), relocation.to())
                    : relocation.to();
            relocation.from().piece().targets.add(target.piece());
        }
        return pieces;
    }

    private String nameOf(Section section) {
        Section names =
                sections.get(file.u16(62) == SHN_XINDEX ? sections.getFirst().link() : file.u16(62));
        return file.string(names.offset() + section.name());
    }

    private List<Relocation> relocations(List<Place> symbols) {
        List<Relocation> relocations = new ArrayList<>();
        for (Section table : ofType(SHT_RELA)) {
            Section section = sections.get(table.info());
            if ((section.flags() & SHF_ALLOC) != 0) {
                String name = nameOf(section);
                for (int at = table.offset(); at < table.offset() + table.size(); at += ENTRY_SIZE) {
                    Place symbol = symbols.get(file.i32(at + 12));
                    relocations.add(new Relocation(
                            name,
                            new Place(pieces.get(table.info()), file.i64(at)),
                            new Place(symbol.piece(), symbol.offset() + file.i64(at + 16))));
                }
            }
        }
        return relocations;
    }

    private static Kind kind(String name, int flags) {
        if (name.startsWith(".init_array") || name.startsWith(".ctors")) {
            return Kind.INITIALISERS;
        }
        if (name.equals(".eh_frame")) {
            return Kind.UNWIND;
        }
        // Only the loader writes to these two.
        if ((flags & SHF_WRITE) != 0 && !name.startsWith(".data.rel.ro") && !name.startsWith(".gcc_except_table")) {
            return Kind.VARIABLE;
        }
        return (flags & SHF_EXECINSTR) != 0 ? Kind.CODE : Kind.DATA;
    }

    /** Returns the place of each symbol, by the symbol's index. */
    private List<Place> symbols() {
        List<Place> symbols = new ArrayList<>();
        for (Section table : ofType(SHT_SYMTAB)) {
            List<Section> wideIndices = ofType(SHT_SYMTAB_SHNDX);
            for (int index = 0; index < table.size() / ENTRY_SIZE; index++) {
                int at = table.offset() + index * ENTRY_SIZE;
                String name = file.string(sections.get(table.link()).offset() + file.i32(at));
                boolean global = file.u8(at + 4) >> 4 != 0;
                int section = file.u16(at + 6);
                Piece piece;
                if (section == SHN_XINDEX) {
                    int wide = file.i32(wideIndices.getFirst().offset() + index * 4);
                    piece = pieces.get(wide).named(name, global);
                } else if (section != 0 && section < SHN_LORESERVE) {
                    piece = pieces.get(section).named(name, global);
                } else {
                    piece = section == 0 && global ? Piece.imported(name) : new Piece(Kind.DATA);
                    pieces.add(piece);
                }
                symbols.add(new Place(piece, file.i64(at + 8)));
            }
        }
        return symbols;
    }

    private List<Section> ofType(int type) {
        return sections.stream().filter(section -> section.type() == type).toList();
    }
}

package dev.gatun.build.objects;

import dev.gatun.build.objects.Piece.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads an arm64 Mach-O object, cutting its few sections at their symbols as the linker does. */
final class MachReader {
    private static final int LC_SYMTAB = 0x2;
    private static final int LC_SEGMENT_64 = 0x19;
    private static final int S_ATTR_PURE_INSTRUCTIONS = 0x8000_0000;
    private static final int S_ATTR_DEBUG = 0x0200_0000;
    private static final int N_EXT = 0x1;
    private static final int N_SECT = 0xe;
    private static final int RELOC_UNSIGNED = 0;
    private static final int RELOC_SUBTRACTOR = 1;
    private static final int RELOC_ADDEND = 10;

    private record Section(int header, Kind kind, TreeMap<Integer, Piece> piecesByAddress) {
        Piece pieceAt(int address) {
            return Objects.requireNonNull(piecesByAddress.floorEntry(address)).getValue();
        }
    }

    private final Bytes file;
    private final List<Section> sections = new ArrayList<>();
    private final List<Piece> symbols = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();

    private MachReader(Bytes file) {
        this.file = file;
    }

    static List<Piece> read(Bytes file) {
        return new MachReader(file).pieces();
    }

    private List<Piece> pieces() {
        int command = 32;
        for (int index = 0; index < file.i32(16); index++, command += file.i32(command + 4)) {
            if (file.i32(command) == LC_SEGMENT_64) {
                readSections(command);
            } else if (file.i32(command) == LC_SYMTAB) {
                readSymbols(command);
            }
        }
        for (Section section : sections) {
            if (section.kind() == Kind.UNWIND || (file.i32(section.header() + 64) & S_ATTR_DEBUG) == 0) {
                readRelocations(section);
            }
            pieces.addAll(section.piecesByAddress().values());
        }
        return pieces;
    }

    private void readSections(int segment) {
        for (int index = 0; index < file.i32(segment + 64); index++) {
            int header = segment + 72 + index * 80;
            Kind kind = switch (file.string(header, 16)) {
                case "__mod_init_func", "__init_offsets" -> Kind.INITIALISERS;
                case "__compact_unwind", "__eh_frame" -> Kind.UNWIND;
                case "__data", "__bss", "__common", "__thread_vars" -> Kind.VARIABLE;
                default -> (file.i32(header + 64) & S_ATTR_PURE_INSTRUCTIONS) != 0 ? Kind.CODE : Kind.DATA;
            };
            sections.add(new Section(header, kind, new TreeMap<>()));
            sections.getLast().piecesByAddress().put(file.size(header + 32), new Piece(kind));
        }
    }

    private void readSymbols(int command) {
        for (int index = 0; index < file.i32(command + 12); index++) {
            int at = file.i32(command + 8) + index * 16;
            String name = file.string(file.i32(command + 16) + file.i32(at));
            int type = file.u8(at + 4);
            if ((type & N_SECT) == N_SECT) {
                Section section = sections.get(file.u8(at + 5) - 1);
                Piece piece =
                        section.piecesByAddress().computeIfAbsent(file.size(at + 8), _ -> new Piece(section.kind()));
                symbols.add(piece.named(name, (type & N_EXT) != 0));
            } else {
                pieces.add(type == N_EXT && file.i32(at + 8) == 0 ? Piece.imported(name) : new Piece(Kind.DATA));
                symbols.add(pieces.getLast());
            }
        }
    }

    private void readRelocations(Section section) {
        int header = section.header();
        List<Integer> entries = IntStream.range(0, file.i32(header + 60))
                .mapToObj(index -> file.i32(header + 56) + index * 8)
                .sorted(Comparator.comparingInt(file::i32))
                .toList();
        for (int at : entries) {
            int offset = file.i32(at);
            int info = file.i32(at + 4);
            int number = info & 0xff_ffff;
            int type = info >>> 28;
            boolean bySymbol = (info >>> 27 & 1) != 0;
            Piece from = section.pieceAt(file.size(header + 32) + offset);
            if (bySymbol && type != RELOC_SUBTRACTOR && type != RELOC_ADDEND) {
                from.targets.add(symbols.get(number));
            } else if (type == RELOC_UNSIGNED) {
                // The number is a section's, and the target's address is in the bytes to be relocated.
                from.targets.add(sections.get(number - 1).pieceAt(file.i32(file.i32(header + 48) + offset)));
            }
        }
    }
}

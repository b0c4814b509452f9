package dev.gatun.runtime.internal.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** Reads the names in a 64-bit ELF shared library, and says which bytes to replace in order to change them. */
final class ElfLibrary {
    private static final int MAGIC = 0x464c457f;
    private static final int SHT_STRTAB = 3;
    private static final int SHT_DYNAMIC = 6;
    private static final int SHT_DYNSYM = 11;
    private static final int SHT_GNU_VERNEED = 0x6ffffffe;
    private static final int SHT_GNU_VERSYM = 0x6fffffff;
    private static final int DT_NEEDED = 1;
    private static final int DT_SONAME = 14;
    private static final int STB_GLOBAL = 1;
    private static final int STB_WEAK = 2;
    private static final int STB_GNU_UNIQUE = 10;
    private static final int HEADER_SIZE = 64;
    private static final int SYMBOL_SIZE = 24;

    private record Section(long offset, ByteBuffer bytes) {}

    private static final Section ABSENT = new Section(0, ByteBuffer.allocate(0));

    private final Map<Integer, Section> sectionsByType = new HashMap<>();

    ElfLibrary(Path library) throws IOException {
        try (FileChannel file = FileChannel.open(library)) {
            ByteBuffer header = map(file, 0, HEADER_SIZE);
            if (header.getInt(0) != MAGIC || header.getShort(60) == 0) {
                throw new UnsatisfiedLinkError(library + " is not a shared library with section headers");
            }
            ByteBuffer table = map(file, header.getLong(40), Short.toUnsignedLong(header.getShort(60)) * HEADER_SIZE);
            for (int at = 0; at < table.limit(); at += HEADER_SIZE) {
                int type = table.getInt(at + 4);
                if (type == SHT_DYNAMIC) {
                    sectionsByType.put(SHT_STRTAB, read(file, table, table.getInt(at + 40) * HEADER_SIZE));
                }
                if (type == SHT_DYNAMIC || type == SHT_DYNSYM || type == SHT_GNU_VERNEED || type == SHT_GNU_VERSYM) {
                    sectionsByType.put(type, read(file, table, at));
                }
            }
        }
    }

    private static Section read(FileChannel file, ByteBuffer table, int at) throws IOException {
        return new Section(table.getLong(at + 24), map(file, table.getLong(at + 24), table.getLong(at + 32)));
    }

    private static ByteBuffer map(FileChannel file, long offset, long size) throws IOException {
        return file.map(FileChannel.MapMode.READ_ONLY, offset, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    boolean hasSoname(String name) {
        return strings(tagged(DT_SONAME)).contains(name);
    }

    List<String> needed() {
        return strings(tagged(DT_NEEDED));
    }

    /** Replaces the sonames that are keys, its own among them, by names of the same length. */
    void rename(Map<String, String> names, SortedMap<Long, Byte> edits) {
        List<Integer> places = tagged(DT_SONAME);
        places.addAll(tagged(DT_NEEDED));
        // The versions that it needs name their library again.
        ByteBuffer versions = section(SHT_GNU_VERNEED).bytes;
        for (int at = 0, step = 1; at < versions.limit() && step != 0; at += step) {
            places.add(versions.getInt(at + 4));
            step = versions.getInt(at + 12);
        }
        Section strings = section(SHT_STRTAB);
        for (int place : places) {
            byte[] name = names.getOrDefault(string(place), "").getBytes(UTF_8);
            for (int i = 0; i < name.length; i++) {
                if (name[i] != strings.bytes.get(place + i)) {
                    edits.put(strings.offset + place + i, name[i]);
                }
            }
        }
    }

    /** Returns the index of each symbol that the whole process is to share, such as a static of an inline function. */
    Map<String, Integer> uniqueSymbols() {
        Map<String, Integer> unique = new HashMap<>();
        ByteBuffer symbols = section(SHT_DYNSYM).bytes;
        for (int at = 0; at < symbols.limit(); at += SYMBOL_SIZE) {
            if (Byte.toUnsignedInt(symbols.get(at + 4)) >> 4 == STB_GNU_UNIQUE) {
                unique.put(string(symbols.getInt(at)), at / SYMBOL_SIZE);
            }
        }
        return unique;
    }

    /** Makes a symbol an ordinary weak one. */
    void weaken(int symbol, SortedMap<Long, Byte> edits) {
        bind(symbol, STB_WEAK, edits);
    }

    /** Makes a definition a reference, of no version, to that of another library. */
    void undefine(int symbol, SortedMap<Long, Byte> edits) {
        bind(symbol, STB_GLOBAL, edits);
        // Its section, and then its value.
        for (int i = 6; i < 16; i++) {
            edits.put(section(SHT_DYNSYM).offset + (long) symbol * SYMBOL_SIZE + i, (byte) 0);
        }
        if (sectionsByType.containsKey(SHT_GNU_VERSYM)) {
            edits.put(section(SHT_GNU_VERSYM).offset + 2L * symbol, (byte) 1);
            edits.put(section(SHT_GNU_VERSYM).offset + 2L * symbol + 1, (byte) 0);
        }
    }

    private void bind(int symbol, int binding, SortedMap<Long, Byte> edits) {
        Section symbols = section(SHT_DYNSYM);
        int info = symbol * SYMBOL_SIZE + 4;
        edits.put(symbols.offset + info, (byte) (binding << 4 | (symbols.bytes.get(info) & 0xf)));
    }

    private List<Integer> tagged(int tag) {
        List<Integer> values = new ArrayList<>();
        ByteBuffer dynamic = section(SHT_DYNAMIC).bytes;
        for (int at = 0; at < dynamic.limit() && dynamic.getLong(at) != 0; at += 16) {
            if (dynamic.getLong(at) == tag) {
                values.add(dynamic.getInt(at + 8));
            }
        }
        return values;
    }

    private List<String> strings(List<Integer> places) {
        List<String> strings = new ArrayList<>();
        for (int place : places) {
            strings.add(string(place));
        }
        return strings;
    }

    private String string(int place) {
        ByteBuffer strings = section(SHT_STRTAB).bytes;
        int end = place;
        while (strings.get(end) != 0) {
            end++;
        }
        byte[] text = new byte[end - place];
        strings.get(place, text);
        return new String(text, UTF_8);
    }

    private Section section(int type) {
        return sectionsByType.getOrDefault(type, ABSENT);
    }
}

package dev.gatun.toolchain;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * GCC marks the statics of inline functions and templates as unique, by which the loader gives all libraries one copy. Clang
 * only makes them weak, so a shim would have a singleton of its own beside its library's. This marks them in a linked ELF file.
 */
final class UniqueVariables {
    private static final int DYNAMIC_SYMBOLS = 11;
    private static final int SECTION_SIZE = 64;
    private static final int SYMBOL_SIZE = 24;
    private static final int WEAK = 2;
    private static final int UNIQUE = 10;
    private static final Set<Integer> OBJECT_AND_THREAD_LOCAL = Set.of(1, 6);
    private static final int SYSTEM_ABI = 7;
    private static final byte GNU = 3;

    private UniqueVariables() {}

    static void mark(Path library) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(library)).order(ByteOrder.LITTLE_ENDIAN);
        int sections = (int) file.getLong(0x28);
        for (int i = 0; i < Short.toUnsignedInt(file.getShort(0x3C)); i++) {
            int section = sections + i * SECTION_SIZE;
            if (file.getInt(section + 4) == DYNAMIC_SYMBOLS) {
                int names = (int) file.getLong(sections + file.getInt(section + 40) * SECTION_SIZE + 24);
                int start = (int) file.getLong(section + 24);
                for (int symbol = start; symbol < start + file.getLong(section + 32); symbol += SYMBOL_SIZE) {
                    markSymbol(file, symbol, names + file.getInt(symbol));
                }
            }
        }
        Files.write(library, file.array());
    }

    /** Tables of virtual functions and of types, whose names start with _ZT, stay weak with GCC too. */
    private static void markSymbol(ByteBuffer file, int symbol, int name) {
        int info = Byte.toUnsignedInt(file.get(symbol + 4));
        boolean defined = file.getShort(symbol + 6) != 0;
        if (defined
                && info >> 4 == WEAK
                && OBJECT_AND_THREAD_LOCAL.contains(info & 15)
                && file.get(name) == '_'
                && file.get(name + 1) == 'Z'
                && file.get(name + 2) != 'T') {
            file.put(symbol + 4, (byte) (UNIQUE << 4 | (info & 15)));
            file.put(SYSTEM_ABI, GNU);
        }
    }
}

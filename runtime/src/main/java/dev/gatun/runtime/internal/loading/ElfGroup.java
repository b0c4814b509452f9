package dev.gatun.runtime.internal.loading;

import dev.gatun.runtime.internal.access.Host;
import dev.gatun.runtime.internal.access.SystemText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;

/** A shared library that has nothing but a list of others. Symbols are looked for in those, in that order. */
record ElfGroup(List<Path> members) implements Content {
    private static final int HEADER = 64;
    private static final int SEGMENT = 56;
    private static final int SYMBOL = 24;
    private static final int ET_DYN = 3;
    private static final int EM_X86_64 = 62;
    private static final int EM_AARCH64 = 183;
    private static final int PT_LOAD = 1;
    private static final int PT_DYNAMIC = 2;
    private static final int PT_GNU_STACK = 0x6474e551;
    private static final int PF_READ_WRITE = 6;
    private static final int DT_NEEDED = 1;
    private static final int DT_STRTAB = 5;
    private static final int DT_SYMTAB = 6;
    private static final int DT_STRSZ = 10;
    private static final int DT_SYMENT = 11;
    private static final int LARGEST_PAGE = 1 << 16;

    @Override
    public InputStream open() {
        int dynamic = HEADER + 3 * SEGMENT;
        int symbols = dynamic + 16 * (members.size() + 5);
        int strings = symbols + SYMBOL;
        ByteBuffer file = ByteBuffer.allocate(strings).order(ByteOrder.LITTLE_ENDIAN);
        ByteArrayOutputStream names = new ByteArrayOutputStream();
        names.write(0);
        file.position(dynamic);
        for (Path member : members) {
            file.putLong(DT_NEEDED).putLong(names.size());
            names.writeBytes(SystemText.bytesOf(member.toString()));
        }
        file.putLong(DT_STRTAB).putLong(strings).putLong(DT_STRSZ).putLong(names.size());
        file.putLong(DT_SYMTAB).putLong(symbols).putLong(DT_SYMENT).putLong(SYMBOL);

        file.position(0).put(new byte[] {0x7f, 'E', 'L', 'F', 2, 1, 1}).position(16);
        file.putShort((short) ET_DYN).putShort((short) (Host.PLATFORM.contains("arm64") ? EM_AARCH64 : EM_X86_64));
        file.putInt(1).putLong(0).putLong(HEADER).putLong(0).putInt(0);
        file.putShort((short) HEADER).putShort((short) SEGMENT).putShort((short) 3);
        file.position(HEADER);
        segment(file, PT_LOAD, 0, strings + names.size(), LARGEST_PAGE);
        segment(file, PT_DYNAMIC, dynamic, symbols - dynamic, 8);
        // Without this the loader would make every stack executable, which removes the JVM's guard pages.
        segment(file, PT_GNU_STACK, 0, 0, 16);

        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.writeBytes(file.array());
        whole.writeBytes(names.toByteArray());
        return new ByteArrayInputStream(whole.toByteArray());
    }

    private static void segment(ByteBuffer file, int type, long start, long size, long alignment) {
        file.putInt(type).putInt(PF_READ_WRITE).putLong(start).putLong(start).putLong(start);
        file.putLong(size).putLong(size).putLong(alignment);
    }
}

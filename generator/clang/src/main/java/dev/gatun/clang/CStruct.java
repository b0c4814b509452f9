package dev.gatun.clang;

import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.lang.foreign.MemoryLayout.paddingLayout;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The structs of libclang, under their C names. A value is a copy of the struct's bytes on the Java heap, so it needs
 * no arena. What its pointers point to lasts only as long as the translation unit.
 */
abstract sealed class CStruct {
    private final long[] words;

    private CStruct(long[] words) {
        this.words = words;
    }

    static final class CXCursor extends CStruct {
        static final CType<CXCursor> TYPE = CType.struct(
                layout(
                        "CXCursor",
                        JAVA_INT.withName("kind"),
                        JAVA_INT.withName("xdata"),
                        sequenceLayout(3, ADDRESS).withName("data")),
                CXCursor::new);

        private CXCursor(long[] words) {
            super(words);
        }

        int kind() {
            return firstInt();
        }

        CXCursor withKind(int kind) {
            CXCursor copy = new CXCursor(bytes().toArray(JAVA_LONG));
            copy.bytes().set(JAVA_INT, offset(TYPE.layout(), "kind"), kind);
            return copy;
        }
    }

    static final class CXType extends CStruct {
        static final CType<CXType> TYPE = CType.struct(
                layout(
                        "CXType",
                        JAVA_INT.withName("kind"),
                        sequenceLayout(2, ADDRESS).withName("data")),
                CXType::new);

        private CXType(long[] words) {
            super(words);
        }

        int kind() {
            return firstInt();
        }
    }

    static final class CXToken extends CStruct {
        static final CType<CXToken> TYPE = CType.struct(
                layout("CXToken", sequenceLayout(4, JAVA_INT).withName("int_data"), ADDRESS.withName("ptr_data")),
                CXToken::new);

        private CXToken(long[] words) {
            super(words);
        }
    }

    static final class CXSourceLocation extends CStruct {
        static final CType<CXSourceLocation> TYPE = CType.struct(
                layout(
                        "CXSourceLocation",
                        sequenceLayout(2, ADDRESS).withName("ptr_data"),
                        JAVA_INT.withName("int_data")),
                CXSourceLocation::new);

        private CXSourceLocation(long[] words) {
            super(words);
        }
    }

    static final class CXSourceRange extends CStruct {
        static final CType<CXSourceRange> TYPE = CType.struct(
                layout(
                        "CXSourceRange",
                        sequenceLayout(2, ADDRESS).withName("ptr_data"),
                        JAVA_INT.withName("begin_int_data"),
                        JAVA_INT.withName("end_int_data")),
                CXSourceRange::new);

        private CXSourceRange(long[] words) {
            super(words);
        }
    }

    static final class CXSourceRangeList extends CStruct {
        static final CType<CXSourceRangeList> TYPE = CType.struct(
                layout("CXSourceRangeList", JAVA_INT.withName("count"), ADDRESS.withName("ranges")),
                CXSourceRangeList::new);

        private CXSourceRangeList(long[] words) {
            super(words);
        }

        List<CXSourceRange> ranges() {
            return CXSourceRange.TYPE.array(pointer(TYPE, "ranges"), integer(TYPE, "count"));
        }
    }

    static final class CXString extends CStruct {
        static final CType<CXString> TYPE = CType.struct(
                layout("CXString", ADDRESS.withName("data"), JAVA_INT.withName("private_flags")), CXString::new);

        private CXString(long[] words) {
            super(words);
        }

        String text() {
            MemorySegment chars = ClangApi.getCString.call(this);
            return chars.address() == 0
                    ? ""
                    : chars.reinterpret(Integer.MAX_VALUE).getString(0);
        }

        /** Returns the text, and frees the string. */
        String take() {
            String text = text();
            ClangApi.disposeString.call(this);
            return text;
        }
    }

    static final class CXStringSet extends CStruct {
        static final CType<CXStringSet> TYPE = CType.struct(
                layout("CXStringSet", ADDRESS.withName("Strings"), JAVA_INT.withName("Count")), CXStringSet::new);

        private CXStringSet(long[] words) {
            super(words);
        }

        List<CXString> strings() {
            return CXString.TYPE.array(pointer(TYPE, "Strings"), integer(TYPE, "Count"));
        }
    }

    static final class CXTUResourceUsage extends CStruct {
        static final CType<CXTUResourceUsage> TYPE = CType.struct(
                layout(
                        "CXTUResourceUsage",
                        ADDRESS.withName("data"),
                        JAVA_INT.withName("numEntries"),
                        ADDRESS.withName("entries")),
                CXTUResourceUsage::new);

        private CXTUResourceUsage(long[] words) {
            super(words);
        }

        /** Returns an entry's layout, given that of C's {@code long}: 32 bits on Windows, and 64 elsewhere. */
        static StructLayout entry(MemoryLayout cLong) {
            return layout("CXTUResourceUsageEntry", JAVA_INT.withName("kind"), cLong.withName("amount"));
        }

        long totalBytes() {
            MemoryLayout cLong = Objects.requireNonNull(
                    Linker.nativeLinker().canonicalLayouts().get("long"));
            long size = entry(cLong).byteSize() * integer(TYPE, "numEntries");
            return sum(pointer(TYPE, "entries").reinterpret(size), cLong);
        }

        static long sum(MemorySegment entries, MemoryLayout cLong) {
            StructLayout entry = entry(cLong);
            long sum = 0;
            for (long at = offset(entry, "amount"); at < entries.byteSize(); at += entry.byteSize()) {
                sum += cLong.byteSize() == Integer.BYTES
                        ? Integer.toUnsignedLong(entries.get(JAVA_INT, at))
                        : entries.get(JAVA_LONG, at);
            }
            return sum;
        }
    }

    final MemorySegment bytes() {
        return MemorySegment.ofArray(words);
    }

    /** A kind is asked for all the time, so this skips the segment. Every supported host is little-endian. */
    final int firstInt() {
        return (int) words[0];
    }

    final int integer(CType<?> type, String field) {
        return bytes().get(JAVA_INT, offset(type.layout(), field));
    }

    final MemorySegment pointer(CType<?> type, String field) {
        return MemorySegment.ofAddress(bytes().get(JAVA_LONG, offset(type.layout(), field)));
    }

    private static long offset(MemoryLayout struct, String field) {
        return struct.byteOffset(groupElement(field));
    }

    /** Lays out fields as C does: each at a multiple of its alignment, and the whole a multiple of the largest. */
    private static StructLayout layout(String name, MemoryLayout... fields) {
        List<MemoryLayout> members = new ArrayList<>();
        long size = 0;
        long alignment = 1;
        for (MemoryLayout field : fields) {
            size += pad(members, size, field.byteAlignment()) + field.byteSize();
            members.add(field);
            alignment = Math.max(alignment, field.byteAlignment());
        }
        pad(members, size, alignment);
        return MemoryLayout.structLayout(members.toArray(MemoryLayout[]::new)).withName(name);
    }

    private static long pad(List<MemoryLayout> members, long size, long alignment) {
        long padding = Math.floorMod(-size, alignment);
        if (padding > 0) {
            members.add(paddingLayout(padding));
        }
        return padding;
    }
}

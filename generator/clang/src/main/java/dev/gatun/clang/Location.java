package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.gatun.clang.CStruct.CXSourceLocation;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * A place in a file; for what a macro made, where the macro was used.
 *
 * @param file empty for what the compiler itself declares
 */
public record Location(String file, int line, int offset) {
    static Location of(CXSourceLocation location) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment file = arena.allocate(ADDRESS);
            MemorySegment line = arena.allocate(JAVA_INT);
            MemorySegment offset = arena.allocate(JAVA_INT);
            ClangApi.getExpansionLocation.call(location, file, line, MemorySegment.NULL, offset);
            return new Location(
                    ClangApi.getFileName.call(file.get(ADDRESS, 0)).take(),
                    line.get(JAVA_INT, 0),
                    offset.get(JAVA_INT, 0));
        }
    }
}

package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.gatun.clang.CStruct.CXSourceLocation;
import dev.gatun.clang.CStruct.CXString;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * A place in a file; for what a macro made, where the macro was used.
 *
 * @param file empty for what the compiler itself declares
 * @param offset in the file that clang read
 */
public record Location(String file, int line, int offset) {
    /** In a file whose name ends so, the file and the line are those that its {@code #line} directives give. */
    public static final String PREPROCESSED = ".ii";

    static Location of(CXSourceLocation location) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment file = arena.allocate(ADDRESS);
            MemorySegment line = arena.allocate(JAVA_INT);
            MemorySegment offset = arena.allocate(JAVA_INT);
            ClangApi.getExpansionLocation.call(location, file, line, MemorySegment.NULL, offset);
            String name = ClangApi.getFileName.call(file.get(ADDRESS, 0)).take();
            if (name.endsWith(PREPROCESSED)) {
                MemorySegment presumed = arena.allocate(CXString.TYPE.passedAs());
                ClangApi.getPresumedLocation.call(location, presumed, line, MemorySegment.NULL);
                name = CXString.TYPE.at(presumed).take();
            }
            return new Location(name, line.get(JAVA_INT, 0), offset.get(JAVA_INT, 0));
        }
    }
}

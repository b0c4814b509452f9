package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * A place in a file; for what a macro made, where the macro was used.
 *
 * @param file empty for what the compiler itself declares
 */
public record Location(String file, int line, int offset) {
    static Location of(long[] location) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment out = arena.allocate(16, 8);
            long at = out.address();
            Function.integer("getExpansionLocation", location, at, at + 8, 0L, at + 12);
            return new Location(
                    Function.string("getFileName", out.get(JAVA_LONG, 0)), out.get(JAVA_INT, 8), out.get(JAVA_INT, 12));
        }
    }
}

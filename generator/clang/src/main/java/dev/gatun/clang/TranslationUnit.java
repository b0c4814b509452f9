package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A parsed file. Its cursors, types and tokens must not be used once it is closed. */
public final class TranslationUnit implements AutoCloseable {
    private static final int WITH_MACROS = 0x01;
    private static final int FOR_SERIALIZATION = 0x10;
    private static final int KEEP_GOING = 0x200;

    private final long index;
    private final long unit;

    private TranslationUnit(Path file, List<String> arguments, int options, boolean ownDeclarationsOnly)
            throws IOException {
        index = Function.word("createIndex", ownDeclarationsOnly ? 1 : 0, 0);
        // Its signal handlers would take the signals that the JVM raises on purpose.
        Function.integer("toggleCrashRecovery", 0);
        try (Arena arena = Arena.ofConfined()) {
            long[] argv = arguments.stream()
                    .mapToLong(argument -> arena.allocateFrom(argument).address())
                    .toArray();
            MemorySegment out = arena.allocate(JAVA_LONG);
            int error = Function.integer(
                    "parseTranslationUnit2",
                    index,
                    arena.allocateFrom(file.toString()).address(),
                    arena.allocateFrom(JAVA_LONG, argv).address(),
                    argv.length,
                    0L,
                    0,
                    options,
                    out.address());
            if (error != 0) {
                Function.integer("disposeIndex", index);
                throw new IOException("clang refused its arguments (error " + error + "): " + arguments);
            }
            unit = out.get(JAVA_LONG, 0);
        }
    }

    /** Parses a header, with its macros, so that it can be saved. */
    public static TranslationUnit ofHeader(Path file, List<String> arguments) throws IOException {
        return new TranslationUnit(file, arguments, WITH_MACROS | FOR_SERIALIZATION, false);
    }

    /** Parses a file past every error. The root's children leave out what a precompiled header declares. */
    public static TranslationUnit ofSource(Path file, List<String> arguments) throws IOException {
        return new TranslationUnit(file, arguments, KEEP_GOING, true);
    }

    public Cursor root() {
        return new Cursor(Function.struct(4, "getTranslationUnitCursor", unit));
    }

    public List<Diagnostic> errors() {
        return Diagnostic.errorsIn(Function.word("getDiagnosticSetFromTU", unit));
    }

    /** Writes a precompiled header. */
    public void save(Path file) throws IOException {
        // libclang ends the process when a write fails.
        if (Files.getFileStore(file.toAbsolutePath().resolveSibling("")).getUsableSpace() < memoryInUse()) {
            throw new IOException(file + ": No space left on device");
        }
        try (Arena arena = Arena.ofConfined()) {
            if (Function.test(
                    "saveTranslationUnit",
                    unit,
                    arena.allocateFrom(file.toString()).address(),
                    0)) {
                throw new IOException("Cannot write " + file + ". Is the disk full?");
            }
        }
    }

    /** Returns the bytes that the tree and the sources take, which is more than they do when they are saved. */
    private long memoryInUse() {
        long[] usage = Function.struct(3, "getCXTUResourceUsage", unit);
        long bytes = IntStream.range(0, (int) usage[1])
                .mapToLong(entry -> Function.at(usage[2]).get(JAVA_LONG, 16L * entry + 8))
                .sum();
        Function.integer("disposeCXTUResourceUsage", (Object) usage);
        return bytes;
    }

    /** Returns the tokens of a file, less those that the preprocessor skipped. */
    public List<Token> tokens(String fileName) {
        try (Arena arena = Arena.ofConfined()) {
            long file =
                    Function.word("getFile", unit, arena.allocateFrom(fileName).address());
            MemorySegment size = arena.allocate(JAVA_LONG);
            Function.word("getFileContents", unit, file, size.address());
            long list = Function.word("getSkippedRanges", unit, file);
            MemorySegment skipped = Function.at(list);
            List<Token> tokens = new ArrayList<>();
            int from = 0;
            for (int i = 0; i < skipped.get(JAVA_INT, 0); i++) {
                long[] range = Function.at(skipped.get(JAVA_LONG, 8))
                        .asSlice(24L * i, 24)
                        .toArray(JAVA_LONG);
                int start = Location.of(Function.struct(3, "getRangeStart", (Object) range))
                        .offset();
                if (start >= from) {
                    tokens.addAll(tokens(file, from, start));
                    from = Location.of(Function.struct(3, "getRangeEnd", (Object) range))
                            .offset();
                }
            }
            Function.integer("disposeSourceRangeList", list);
            tokens.addAll(tokens(file, from, (int) size.get(JAVA_LONG, 0)));
            return tokens;
        }
    }

    private List<Token> tokens(long file, int from, int to) {
        long[] start = Function.struct(3, "getLocationForOffset", unit, file, from);
        long[] end = Function.struct(3, "getLocationForOffset", unit, file, to);
        return tokens(unit, Function.struct(3, "getRange", start, end));
    }

    static List<Token> tokens(long unit, long[] range) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment out = arena.allocate(16, 8);
            Function.integer("tokenize", unit, range, out.address(), out.address() + 8);
            long first = out.get(JAVA_LONG, 0);
            int count = out.get(JAVA_INT, 8);
            List<Token> tokens = new ArrayList<>(count);
            for (int i = 0; i < count; i++) {
                tokens.add(
                        new Token(unit, Function.at(first).asSlice(24L * i, 24).toArray(JAVA_LONG)));
            }
            Function.integer("disposeTokens", unit, first, count);
            return tokens;
        }
    }

    @Override
    public void close() {
        Function.integer("disposeTranslationUnit", unit);
        Function.integer("disposeIndex", index);
    }
}

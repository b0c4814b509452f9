package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.gatun.clang.CStruct.CXSourceLocation;
import dev.gatun.clang.CStruct.CXSourceRange;
import dev.gatun.clang.CStruct.CXSourceRangeList;
import dev.gatun.clang.CStruct.CXTUResourceUsage;
import dev.gatun.clang.CStruct.CXToken;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A parsed file. Its cursors, types and tokens must not be used once it is closed. */
public final class TranslationUnit implements AutoCloseable {
    private static final int WITH_MACROS = 0x01;
    private static final int FOR_SERIALIZATION = 0x10;
    private static final int SKIP_BODIES = 0x40;
    private static final int KEEP_GOING = 0x200;

    private final MemorySegment index;
    private final MemorySegment unit;

    private TranslationUnit(Path file, List<String> arguments, int options, boolean ownDeclarationsOnly)
            throws IOException {
        index = ClangApi.createIndex.call(ownDeclarationsOnly, false);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment argv = arena.allocate(ADDRESS, arguments.size());
            for (int i = 0; i < arguments.size(); i++) {
                argv.setAtIndex(ADDRESS, i, arena.allocateFrom(arguments.get(i)));
            }
            MemorySegment out = arena.allocate(ADDRESS);
            int error = ClangApi.parseTranslationUnit2.call(
                    index,
                    arena.allocateFrom(file.toString()),
                    argv,
                    arguments.size(),
                    MemorySegment.NULL,
                    0,
                    options,
                    out);
            if (error != 0) {
                ClangApi.disposeIndex.call(index);
                throw new IOException("clang refused its arguments (error " + error + "): " + arguments);
            }
            unit = out.get(ADDRESS, 0);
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

    /**
     * Parses a file without the bodies of its functions. Clang keeps those that a declaration may depend on: the ones
     * that are {@code constexpr}, or that decide their result's type.
     */
    public static TranslationUnit ofOutline(Path file, List<String> arguments) throws IOException {
        return new TranslationUnit(file, arguments, KEEP_GOING | SKIP_BODIES, false);
    }

    public Cursor root() {
        return new Cursor(ClangApi.getTranslationUnitCursor.call(unit));
    }

    public List<Diagnostic> errors() {
        return Diagnostic.errorsIn(ClangApi.getDiagnosticSetFromTU.call(unit));
    }

    /** Writes a precompiled header. */
    public void save(Path file) throws IOException {
        // libclang ends the process when a write fails.
        if (Files.getFileStore(file.toAbsolutePath().resolveSibling("")).getUsableSpace() < memoryInUse()) {
            throw new IOException(file + ": No space left on device");
        }
        CrashRecovery.takeBackHandlers(() -> {
            try (TranslationUnit empty = ofSource(Path.of("/dev/null"), List.of("-xc"))) {
                empty.write(file);
            }
        });
        if (!write(file)) {
            throw new IOException("Cannot write " + file + ". Is the disk full?");
        }
    }

    private boolean write(Path file) {
        try (Arena arena = Arena.ofConfined()) {
            return ClangApi.saveTranslationUnit.call(unit, arena.allocateFrom(file.toString()), 0) == 0;
        }
    }

    /** Returns the bytes that the tree and the sources take, which is more than they do when they are saved. */
    private long memoryInUse() {
        CXTUResourceUsage usage = ClangApi.getCXTUResourceUsage.call(unit);
        long bytes = usage.totalBytes();
        ClangApi.disposeCXTUResourceUsage.call(usage);
        return bytes;
    }

    /** Returns the tokens of a file, less those that the preprocessor skipped. */
    public List<Token> tokens(String fileName) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment file = ClangApi.getFile.call(unit, arena.allocateFrom(fileName));
            MemorySegment size = arena.allocate(JAVA_LONG);
            ClangApi.getFileContents.call(unit, file, size);
            MemorySegment list = ClangApi.getSkippedRanges.call(unit, file);
            List<Token> tokens = new ArrayList<>();
            int from = 0;
            for (CXSourceRange range : CXSourceRangeList.TYPE.at(list).ranges()) {
                int start = Location.of(ClangApi.getRangeStart.call(range)).offset();
                if (start >= from) {
                    tokens.addAll(tokens(file, from, start));
                    from = Location.of(ClangApi.getRangeEnd.call(range)).offset();
                }
            }
            ClangApi.disposeSourceRangeList.call(list);
            tokens.addAll(tokens(file, from, (int) size.get(JAVA_LONG, 0)));
            return tokens;
        }
    }

    private List<Token> tokens(MemorySegment file, int from, int to) {
        CXSourceLocation start = ClangApi.getLocationForOffset.call(unit, file, from);
        CXSourceLocation end = ClangApi.getLocationForOffset.call(unit, file, to);
        return tokens(unit, ClangApi.getRange.call(start, end));
    }

    static List<Token> tokens(MemorySegment unit, CXSourceRange range) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment firstOut = arena.allocate(ADDRESS);
            MemorySegment countOut = arena.allocate(JAVA_INT);
            ClangApi.tokenize.call(unit, range, firstOut, countOut);
            MemorySegment first = firstOut.get(ADDRESS, 0);
            int count = countOut.get(JAVA_INT, 0);
            List<Token> tokens = CXToken.TYPE.array(first, count).stream()
                    .map(token -> new Token(unit, token))
                    .toList();
            ClangApi.disposeTokens.call(unit, first, count);
            return tokens;
        }
    }

    @Override
    public void close() {
        ClangApi.disposeTranslationUnit.call(unit);
        ClangApi.disposeIndex.call(index);
    }
}

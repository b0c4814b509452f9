package dev.gatun.clang;

import static dev.gatun.clang.CFunction.declare;
import static dev.gatun.clang.CType.FLAG;
import static dev.gatun.clang.CType.POINTER;
import static dev.gatun.clang.CType.VOID;
import static java.lang.foreign.ValueLayout.ADDRESS;

import dev.gatun.clang.CFunction.Of0;
import dev.gatun.clang.CFunction.Of1;
import dev.gatun.clang.CFunction.Of2;
import dev.gatun.clang.CFunction.Of3;
import dev.gatun.clang.CFunction.Of4;
import dev.gatun.clang.CType.NoResult;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;

/** Runs chosen passes of LLVM's optimiser, which clang has no flag for. It takes the bitcode of {@link Libclang#compiler}. */
public final class Bitcode {
    private static final Of0<MemorySegment> NEW_CONTEXT = declare("LLVMContextCreate", POINTER);
    private static final Of1<MemorySegment, NoResult> END_CONTEXT = declare("LLVMContextDispose", POINTER, VOID);
    private static final Of0<MemorySegment> NEW_OPTIONS = declare("LLVMCreatePassBuilderOptions", POINTER);
    private static final Of1<MemorySegment, NoResult> END_OPTIONS =
            declare("LLVMDisposePassBuilderOptions", POINTER, VOID);
    private static final Of3<MemorySegment, MemorySegment, MemorySegment, Boolean> NEW_BUFFER =
            declare("LLVMCreateMemoryBufferWithContentsOfFile", POINTER, POINTER, POINTER, FLAG);
    private static final Of1<MemorySegment, NoResult> END_BUFFER = declare("LLVMDisposeMemoryBuffer", POINTER, VOID);
    private static final Of3<MemorySegment, MemorySegment, MemorySegment, Boolean> PARSE =
            declare("LLVMParseBitcodeInContext2", POINTER, POINTER, POINTER, FLAG);
    private static final Of4<MemorySegment, MemorySegment, MemorySegment, MemorySegment, MemorySegment> RUN =
            declare("LLVMRunPasses", POINTER, POINTER, POINTER, POINTER, POINTER);
    private static final Of2<MemorySegment, MemorySegment, Boolean> WRITE =
            declare("LLVMWriteBitcodeToFile", POINTER, POINTER, FLAG);

    private Bitcode() {}

    /** The passes are written as for {@code opt -passes}. */
    public static void optimise(Path from, String passes, Path to) throws IOException {
        MemorySegment context = NEW_CONTEXT.call();
        MemorySegment options = NEW_OPTIONS.call();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment module = read(from, context, arena);
            if (RUN.call(module, arena.allocateFrom(passes), MemorySegment.NULL, options)
                            .address()
                    != 0) {
                throw new IllegalArgumentException("LLVM does not know the passes " + passes);
            }
            if (WRITE.call(module, arena.allocateFrom(to.toString()))) {
                throw new IOException("cannot write " + to);
            }
        } finally {
            END_OPTIONS.call(options);
            END_CONTEXT.call(context);
        }
    }

    /** The context owns the module. Each of these functions returns true if it fails. */
    private static MemorySegment read(Path file, MemorySegment context, Arena arena) throws IOException {
        MemorySegment result = arena.allocate(ADDRESS);
        if (NEW_BUFFER.call(arena.allocateFrom(file.toString()), result, arena.allocate(ADDRESS))) {
            throw new IOException("cannot read " + file);
        }
        MemorySegment buffer = result.get(ADDRESS, 0);
        boolean failed = PARSE.call(context, buffer, result);
        END_BUFFER.call(buffer);
        if (failed) {
            throw new IOException(file + " is not LLVM's bitcode");
        }
        return result.get(ADDRESS, 0);
    }
}

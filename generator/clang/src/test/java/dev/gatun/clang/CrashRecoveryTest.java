package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CrashRecoveryTest {
    private static final int SIGSEGV = 11;

    /** More than a {@code struct sigaction} or a {@code Dl_info} takes. */
    private static final int STRUCT_BYTES = 512;

    /** It looks straight after the C call, since another thread may reach a safepoint at any moment. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no signal handlers")
    void aNewIndexLeavesTheJvmItsSignalHandler() throws Throwable {
        MemorySegment index = ClangApi.createIndex.call(false, false);
        try {
            assertThat(libraryThatHandles(SIGSEGV)).contains("libjvm");
        } finally {
            ClangApi.disposeIndex.call(index);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no signal handlers")
    void savingAHeaderLeavesTheJvmItsSignalHandler(@TempDir Path folder) throws Throwable {
        try (TranslationUnit unit = TranslationUnit.ofHeader(
                Files.writeString(folder.resolve("a.hpp"), "int f();"), List.of("-xc++-header"))) {
            for (int i = 0; i < 2; i++) {
                unit.save(folder.resolve("a.pch"));

                assertThat(libraryThatHandles(SIGSEGV)).contains("libjvm");
            }
        }
    }

    /** The handler is the first field of a {@code struct sigaction}, and the library that of a {@code Dl_info}. */
    private static String libraryThatHandles(int signal) throws Throwable {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment action = arena.allocate(STRUCT_BYTES, Long.BYTES);
            MemorySegment info = arena.allocate(STRUCT_BYTES, Long.BYTES);
            assertThat((int) libc("sigaction", JAVA_INT, ADDRESS, ADDRESS)
                            .invokeExact(signal, MemorySegment.NULL, action))
                    .isZero();
            assertThat((int) libc("dladdr", ADDRESS, ADDRESS).invokeExact(action.get(ADDRESS, 0), info))
                    .isNotZero();
            return info.get(ADDRESS, 0).reinterpret(Integer.MAX_VALUE).getString(0);
        }
    }

    private static MethodHandle libc(String name, MemoryLayout... parameters) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(
                linker.defaultLookup().find(name).orElseThrow(), FunctionDescriptor.of(JAVA_INT, parameters));
    }
}

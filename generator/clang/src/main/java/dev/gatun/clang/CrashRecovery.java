package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Keeps libclang from installing its signal handlers.
 *
 * <p>The JVM raises {@code SIGSEGV} on purpose, to stop a thread at a safepoint or to check for null, and libclang's
 * handler would take that for a crash and end the process. Every {@code clang_createIndex} installs the handler unless
 * an environment variable is set. Calling {@code clang_toggleCrashRecovery} afterwards is too late for other threads.
 */
final class CrashRecovery {
    private static final String VARIABLE = "LIBCLANG_DISABLE_CRASH_RECOVERY";

    private CrashRecovery() {}

    /**
     * Sets the variable where C's {@code getenv} sees it, which Java has no method for. Call it before libclang is
     * loaded: on Windows, a DLL with its own C runtime copies the environment as it loads.
     */
    static void disable() {
        int status;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment name = arena.allocateFrom(VARIABLE);
            MemorySegment value = arena.allocateFrom("1");
            status = File.separatorChar == '\\'
                    ? (int) link("_putenv_s", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS))
                            .invokeExact(name, value)
                    : (int) link("setenv", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT))
                            .invokeExact(name, value, 1);
        } catch (Throwable e) {
            throw new IllegalStateException("Cannot set " + VARIABLE, e);
        }
        if (status != 0) {
            throw new IllegalStateException("Cannot set " + VARIABLE + ": error " + status);
        }
    }

    private static MethodHandle link(String function, FunctionDescriptor descriptor) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(linker.defaultLookup().find(function).orElseThrow(), descriptor);
    }
}

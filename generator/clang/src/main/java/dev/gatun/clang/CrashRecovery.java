package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps libclang from installing its signal handlers.
 *
 * <p>The JVM raises {@code SIGSEGV} on purpose, to stop a thread at a safepoint or to check for null, and libclang's
 * handler would take that for a crash and end the process. Every {@code clang_createIndex} installs the handler unless
 * an environment variable is set. Calling {@code clang_toggleCrashRecovery} afterwards is too late for other threads.
 */
final class CrashRecovery {
    private static final String VARIABLE = "LIBCLANG_DISABLE_CRASH_RECOVERY";

    private static final int SIGSEGV = 11;
    private static final int SIGNALS = 32;

    /** More than a {@code struct sigaction} takes. Its first field is the handler. */
    private static final int ACTION_BYTES = 256;

    private static final int MOST_TRIES = 10;

    private static boolean takenBack = File.separatorChar == '\\';

    private CrashRecovery() {}

    /** Writes a file through LLVM, and may fail. */
    interface Write {
        void run() throws IOException;
    }

    /**
     * LLVM installs other handlers when it first writes a file, to delete that file in a crash, and no variable stops it. It does so only once, unless a signal reaches them. So this lets it happen on a {@code trivial} write, and then puts the JVM's handlers back.
     */
    static synchronized void takeBackHandlers(Write trivial) throws IOException {
        for (int tries = 0; !takenBack && tries < MOST_TRIES; tries++) {
            try (Arena arena = Arena.ofConfined()) {
                MethodHandle sigaction = link("sigaction", FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS, ADDRESS));
                List<MemorySegment> before = actions(sigaction, arena);
                trivial.run();
                List<MemorySegment> after = actions(sigaction, arena);
                for (int signal = 1; signal < SIGNALS; signal++) {
                    if (!handler(after.get(signal)).equals(handler(before.get(signal)))) {
                        sigaction(sigaction, signal, before.get(signal), MemorySegment.NULL);
                        takenBack |= signal == SIGSEGV;
                    }
                }
            }
        }
        takenBack = true;
    }

    private static List<MemorySegment> actions(MethodHandle sigaction, Arena arena) {
        List<MemorySegment> actions = new ArrayList<>();
        for (int signal = 0; signal < SIGNALS; signal++) {
            actions.add(arena.allocate(ACTION_BYTES, Long.BYTES));
            sigaction(sigaction, signal, MemorySegment.NULL, actions.getLast());
        }
        return actions;
    }

    private static MemorySegment handler(MemorySegment action) {
        return action.get(ADDRESS, 0);
    }

    /** It fails only for a number that is no signal, whose action then stays zero. */
    private static void sigaction(MethodHandle sigaction, int signal, MemorySegment set, MemorySegment get) {
        try {
            sigaction.invoke(signal, set, get);
        } catch (Throwable e) {
            throw new IllegalStateException("Cannot call sigaction", e);
        }
    }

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

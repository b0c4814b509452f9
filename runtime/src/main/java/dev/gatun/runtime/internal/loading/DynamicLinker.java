package dev.gatun.runtime.internal.loading;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.LoadedLibrary;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.access.SystemText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What Linux's loader can do and Java has no method for. */
final class DynamicLinker {
    private static final int RTLD_LAZY = 1;
    private static final int RTLD_NOLOAD = 4;
    private static final int RTLD_DEEPBIND = 8;
    private static final int RTLD_DI_LINKMAP = 2;
    private static final int L_NAME = 8;
    private static final int DL_INFO_SIZE = 32;

    /** Its functions are the C library's own. A sanitizer's {@code dlopen} ends the process on a deep binding. */
    private static final Optional<LoadedLibrary> LIBDL = Bridge.CURRENT.load("libdl.so.2");

    private DynamicLinker() {}

    /** Returns the file of the loaded library that would be given to whatever needs this soname. */
    static Optional<Path> holderOf(String soname) {
        long library = call("dlopen", soname, RTLD_LAZY | RTLD_NOLOAD);
        if (library == 0) {
            return Optional.empty();
        }
        long linkMap = RawMemory.allocate(8);
        try {
            call("dlinfo", library, RTLD_DI_LINKMAP, linkMap);
            return Optional.of(Path.of(SystemText.at(RawMemory.get64(RawMemory.get64(linkMap) + L_NAME))));
        } finally {
            RawMemory.free(linkMap);
            call("dlclose", library, 0, 0);
        }
    }

    /** Loads a library for good. It, and what is loaded for it, prefer their own symbols to those of the process. */
    static void openDeeply(Path library) {
        // Looking a function up clears the error.
        long dlerror = function("dlerror");
        if (call("dlopen", library.toString(), RTLD_LAZY | RTLD_DEEPBIND) == 0) {
            long reason = Bridge.CURRENT.narrow(dlerror, 0, 0, 0, 0);
            throw new UnsatisfiedLinkError(reason == 0 ? "Cannot load " + library : SystemText.at(reason));
        }
    }

    /**
     * Returns the C library, after any that replaces its allocator or its handling of signals. Those must stay in force
     * under a deep binding, or memory would be freed by another allocator than gave it.
     */
    static List<Path> foundations() {
        List<Path> libraries = new ArrayList<>();
        long info = RawMemory.allocate(DL_INFO_SIZE);
        try {
            for (String name : List.of("malloc", "sigaction", "__libc_current_sigrtmin")) {
                long symbol = withText(function("dlsym"), 0, name, 1);
                if (symbol != 0 && (int) call("dladdr", symbol, info, 0) != 0) {
                    Path library = Path.of(SystemText.at(RawMemory.get64(info)));
                    libraries.remove(library);
                    // The program itself cannot be loaded by name.
                    if (library.toString().contains(".so")) {
                        libraries.add(library);
                    }
                }
            }
            return libraries;
        } finally {
            RawMemory.free(info);
        }
    }

    private static long call(String function, String first, int second) {
        return withText(function(function), second, first, 0);
    }

    /** Calls a function of two arguments, of which the one at {@code place} is the text. */
    private static long withText(long function, long other, String text, int place) {
        byte[] bytes = SystemText.bytesOf(text);
        long copy = RawMemory.allocate(bytes.length);
        try {
            Bridge.CURRENT.write(bytes, bytes.length, byte.class, 1, copy);
            return Bridge.CURRENT.narrow(function, place == 0 ? copy : other, place == 0 ? other : copy, 0, 0);
        } finally {
            RawMemory.free(copy);
        }
    }

    private static long call(String function, long a, long b, long c) {
        return Bridge.CURRENT.narrow(function(function), a, b, c, 0);
    }

    private static long function(String name) {
        return LIBDL.isPresent() ? LIBDL.get().find(name) : Bridge.CURRENT.standardFunction(name);
    }
}

package dev.gatun.tests;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The environments that build a shim with AddressSanitizer, and run a JVM that loads one. */
final class Sanitizer {
    static final Map<String, String> BUILDING = Map.of(
            "CXX",
            "g++",
            "CXXFLAGS",
            "-fsanitize=address -fno-omit-frame-pointer -O0",
            "LDFLAGS",
            "-fsanitize=address");

    private Sanitizer() {}

    /** The sanitizer must see libstdc++ at start-up to intercept {@code throw}, and leave SIGSEGV to the JVM. */
    static Map<String, String> running() {
        return Map.of(
                "LD_PRELOAD",
                compilerLibrary("libasan.so") + ":" + compilerLibrary("libstdc++.so"),
                "ASAN_OPTIONS",
                "detect_leaks=0:detect_stack_use_after_return=1:handle_segv=0:handle_sigbus=0:handle_sigfpe=0");
    }

    private static Path compilerLibrary(String name) {
        Run query = Run.of(List.of(Require.program("g++"), "-print-file-name=" + name), Map.of());
        return Require.file(Path.of(query.output().strip()));
    }
}

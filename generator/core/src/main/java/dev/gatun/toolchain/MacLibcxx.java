package dev.gatun.toolchain;

import dev.gatun.cache.CachedFile;
import dev.gatun.cache.Fingerprint;
import dev.gatun.request.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Lets zig link to macOS's own libc++ without Apple's SDK. The linker needs only the library's install name and its
 * exports, and any build of the same libc++ for macOS has the exports.
 */
final class MacLibcxx {
    private static final String VARIABLE = "GATUN_MACOS_LIBCXX";

    private MacLibcxx() {}

    static Path dylib(Environment environment) {
        Path dylib = environment
                .get(VARIABLE)
                .map(Path::of)
                .orElse(environment.packagePrefix("libcxx-osx-arm64").resolve("lib/libc++.1.0.dylib"));
        if (!Files.isRegularFile(dylib)) {
            throw new InputException("linking for macOS with zig needs a libc++ for it, and " + dylib
                    + " does not exist: run Gatun's `cppbuild.sh -platform macosx-arm64 install zlib`, or set "
                    + VARIABLE
                    + " to the libc++.1.0.dylib of conda-forge's osx-arm64 package libcxx 16.0.6");
        }
        return dylib;
    }

    /** Returns a {@code .tbd} file in the cache, written on first use. */
    static Path textStub(Environment environment) {
        Path dylib = dylib(environment).toAbsolutePath();
        try {
            CachedFile stub =
                    CachedFile.of(environment.cache(), new Fingerprint().addSizesAndTimes(List.of(dylib)), "tbd");
            if (!stub.exists()) {
                stub.write(text(dylib).getBytes(StandardCharsets.UTF_8));
            }
            return stub.path();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(Path dylib) {
        String symbols = Binaries.exports(dylib).stream()
                .sorted()
                .map(symbol -> "'" + symbol + "'")
                .collect(Collectors.joining(",\n               "));
        return """
                --- !tapi-tbd
                tbd-version: 4
                targets: [ arm64-macos ]
                install-name: '/usr/lib/libc++.1.dylib'
                current-version: 1.0
                exports:
                  - targets: [ arm64-macos ]
                    symbols: [ %s ]
                ...
                """.formatted(symbols);
    }
}

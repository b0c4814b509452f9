package dev.gatun.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.cache.CachedFile;
import dev.gatun.cache.Fingerprint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The headers of the libraries that come with a compiler. They lie among its builtin headers, which clang must not see. */
final class CompilerLibraries {
    private static final List<String> HEADERS = List.of("omp.h", "openacc.h", "quadmath.h");

    private CompilerLibraries() {}

    /** Returns a folder with copies of those that a folder of builtin headers has, if it has any. */
    static Optional<Path> copiedFrom(Path builtins, Path cache) {
        List<Path> headers = HEADERS.stream()
                .map(builtins::resolve)
                .filter(Files::isRegularFile)
                .toList();
        if (headers.isEmpty()) {
            return Optional.empty();
        }
        try {
            Path folder = CachedFile.of(cache, new Fingerprint().addContents(headers), "include")
                    .path();
            for (Path header : headers) {
                CachedFile copy = new CachedFile(folder.resolve(header.getFileName()));
                if (!copy.exists()) {
                    // Clang rejects the attribute that names an allocator's free function.
                    copy.offer(Files.readString(header)
                            .replaceAll("__malloc__ \\(\\w+\\)", "__malloc__")
                            .getBytes(UTF_8));
                }
            }
            return Optional.of(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

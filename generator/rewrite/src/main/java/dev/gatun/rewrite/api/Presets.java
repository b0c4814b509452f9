package dev.gatun.rewrite.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The index in this jar. A library is read when a source first uses it. */
public final class Presets {
    /** The resource with a line for each artifact and its version. */
    public static final String VERSIONS = "artifacts.tsv";

    private static final Map<String, Optional<Library>> LIBRARIES = new ConcurrentHashMap<>();

    private Presets() {}

    /** The library whose packages start with {@code dev.gatun.NAME}. */
    public static Optional<Library> library(String name) {
        return LIBRARIES.computeIfAbsent(
                name, key -> lines(key + ".types.tsv").map(lines -> new Library(ApiType.parse(lines))));
    }

    /** The version of {@code dev.gatun:ARTIFACT}, which its platform artifact shares. */
    public static Optional<String> version(String artifact) {
        return lines(VERSIONS)
                .orElseThrow(() -> new IllegalStateException("gatun-rewrite was built without its index"))
                .stream()
                .filter(line -> line.startsWith(artifact + "\t"))
                .map(line -> line.substring(artifact.length() + 1))
                .findFirst();
    }

    private static Optional<List<String>> lines(String resource) {
        try (InputStream in = Presets.class.getResourceAsStream(resource)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(new String(in.readAllBytes(), UTF_8).lines().toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.gatun.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A file beside a result. Its first line is the fingerprint that the result was made with. The others name the files
 * that were read, which only a finished compilation can tell.
 */
public record Stamp(Path file) {
    private static final String SUFFIX = ".stamp";

    public static Stamp of(Path result) {
        return new Stamp(Path.of(result + SUFFIX));
    }

    /** Returns every stamp in a folder and below it. */
    public static List<Stamp> allIn(Path folder) throws IOException {
        if (Files.notExists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .map(Stamp::new)
                    .toList();
        }
    }

    /** Returns nothing if the result has not been made. */
    public Optional<String> fingerprint() throws IOException {
        return lines().findFirst();
    }

    public boolean matches(String fingerprint) throws IOException {
        return fingerprint().filter(fingerprint::equals).isPresent();
    }

    public List<Path> filesRead() throws IOException {
        return lines().skip(1).map(Path::of).toList();
    }

    public void write(String fingerprint, List<Path> filesRead) throws IOException {
        Files.write(
                file,
                Stream.concat(Stream.of(fingerprint), filesRead.stream().map(Path::toString))
                        .toList());
    }

    /** Call this before the result is made again, so that one which is left half made is not taken for current. */
    public void delete() throws IOException {
        Files.deleteIfExists(file);
    }

    private Stream<String> lines() throws IOException {
        return Files.exists(file) ? Files.readAllLines(file).stream() : Stream.empty();
    }
}

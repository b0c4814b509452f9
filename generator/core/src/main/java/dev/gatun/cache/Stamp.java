package dev.gatun.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A file beside a result. It has a line for the fingerprint of the settings that the result was made with, one for that
 * of its {@link Inputs}, and then those, which only a finished compilation can tell.
 */
public record Stamp(Path file) {
    private static final String SUFFIX = ".stamp";
    private static final String UNKNOWN = "unknown";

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

    /** Returns nothing if the result has not been made, or it is not known from what. */
    public Optional<String> fingerprint() throws IOException {
        List<String> lines = lines();
        return lines.size() < 2 || lines.get(1).equals(UNKNOWN)
                ? Optional.empty()
                : Optional.of(lines.get(0) + lines.get(1));
    }

    public boolean isCurrent(String settings) throws IOException {
        return lines().indexOf(settings) == 0 && inputsAreCurrent();
    }

    public boolean inputsAreCurrent() throws IOException {
        return lines().indexOf(inputs().fingerprint()) == 1;
    }

    public Inputs inputs() throws IOException {
        return Inputs.parse(lines().stream().skip(2).toList());
    }

    /** Stamps a result that has no inputs but its settings. */
    public void write(String settings) throws IOException {
        write(settings, Inputs.NONE.fingerprint(), Inputs.NONE);
    }

    /**
     * Stamps a result as it is now. If an input has changed since the start, the stamp is never current.
     *
     * @param work the folder of the files that the build itself writes
     * @return whether it is current
     */
    public boolean write(String settings, Inputs inputs, Instant start, Path work) throws IOException {
        String fingerprint = inputs.fingerprint();
        boolean known = !inputs.changedSince(start, work);
        write(settings, known ? fingerprint : UNKNOWN, inputs);
        return known;
    }

    /** Gives a result other settings, from which it is known to come out the same. */
    public void carryOver(String settings) throws IOException {
        write(settings, lines().get(1), inputs());
    }

    private void write(String settings, String fingerprint, Inputs inputs) throws IOException {
        Files.write(
                file,
                Stream.concat(Stream.of(settings, fingerprint), inputs.lines().stream())
                        .toList());
    }

    /** Call this before the result is made again, so that one which is left half made is not taken for current. */
    public void delete() throws IOException {
        Files.deleteIfExists(file);
    }

    private List<String> lines() throws IOException {
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }
}

package dev.gatun.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * A compiled result that serves every project. Its settings name a list of its inputs, and the two together name it.
 *
 * @param settings the fingerprint of all that is known before it is compiled
 */
public record CachedObject(Path cache, String settings) {
    /** Copies it if it is current, and returns what it was made from. */
    public Optional<Inputs> copyTo(Path target) throws IOException {
        if (!list().exists()) {
            return Optional.empty();
        }
        Inputs inputs = Inputs.parse(Files.readAllLines(list().path()));
        return result(inputs).copyTo(target) ? Optional.of(inputs) : Optional.empty();
    }

    /** Keeps a copy, unless an input has changed since the start. */
    public void offer(Path result, Inputs inputs, Instant start, Path work) throws IOException {
        CachedFile file = result(inputs);
        if (!inputs.changedSince(start, work)) {
            file.offer(Files.readAllBytes(result));
            list().offer(String.join("\n", inputs.lines()).getBytes(UTF_8));
        }
    }

    private CachedFile list() {
        return CachedFile.of(cache, new Fingerprint().add(settings), "inputs");
    }

    private CachedFile result(Inputs inputs) throws IOException {
        return CachedFile.of(cache, new Fingerprint().add(settings).add(inputs.fingerprint()), "obj");
    }
}

package dev.gatun.pipeline;

import dev.gatun.cache.CachedFile;
import dev.gatun.cache.Fingerprint;
import dev.gatun.model.Api;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Remembers with which inputs this machine has seen an API's thunks compile. The API file cannot say: its digest is the
 * same on every machine, so it leaves out the macros and the headers that are not bound.
 *
 * @param inputs the fingerprint of this reading's, unless they changed while it ran
 */
record TrialRecord(Path cache, Optional<String> inputs) {
    /** An API that was only ever read elsewhere has passed there, and its digest must do. */
    boolean holdsFor(Api api, String platform) {
        String identity = identity(api, platform);
        return inputs.isPresent()
                && (mark(identity, inputs.get()).exists() || !mark(identity, "").exists());
    }

    void add(Api api, String platform) {
        String identity = identity(api, platform);
        mark(identity, "").offer(new byte[0]);
        inputs.ifPresent(known -> mark(identity, known).offer(new byte[0]));
    }

    private CachedFile mark(String identity, String inputs) {
        return CachedFile.of(cache, new Fingerprint().add(identity).add(inputs), "trials");
    }

    private static String identity(Api api, String platform) {
        Fingerprint fingerprint =
                new Fingerprint().add(platform).add(api.readingOf(platform).headers());
        api.entries().stream()
                .filter(entry -> entry.platforms().contains(platform))
                .map(entry -> entry.declaration().key())
                .sorted()
                .forEach(fingerprint::add);
        return fingerprint.finish();
    }
}

package dev.gatun.pipeline;

import dev.gatun.build.NativePlan;
import dev.gatun.map.Binding;
import dev.gatun.model.Api;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code NAME.api} is to a reading of the headers: a lock that it must fit, or only the last run's result. */
public interface ApiPolicy {
    /** Decides which API to generate. The reader is slow, and need not be called. */
    Decision decide(NativePlan plan, Reader reader) throws IOException;

    /** Reads the headers. */
    interface Reader {
        /** Maps them, and keeps the names of the {@code earlier} API, if there is one. */
        Binding read(@Nullable Api earlier) throws IOException;
    }

    /**
     * The API to generate.
     *
     * @param api for all its platforms
     * @param reading what the headers gave on this platform, if they were read
     * @param notices what to tell the user once the output is published
     */
    record Decision(Api api, Optional<Binding> reading, List<String> notices) {
        /** Returns the headers' comments, which the API file does not keep. */
        public Map<String, String> comments() {
            return reading.map(Binding::comments).orElse(Map.of());
        }
    }
}

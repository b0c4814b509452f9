package dev.gatun.shim;

import dev.gatun.map.Binding;
import dev.gatun.model.Api;
import java.util.Optional;
import java.util.Set;

/**
 * What a shim is printed from.
 *
 * @param api for all its platforms
 * @param reading what this build saw in the headers, unless it did not read them
 * @param stubbed the C++ names of declarations that only a stub defines, which Java must not reach
 */
public record ShimInput(Api api, Optional<Binding> reading, Set<String> stubbed) {
    public ShimInput(Api api, Optional<Binding> reading) {
        this(api, reading, Set.of());
    }

    ShimInput withStubbed(Set<String> cppNames) {
        return new ShimInput(api, reading, cppNames);
    }
}

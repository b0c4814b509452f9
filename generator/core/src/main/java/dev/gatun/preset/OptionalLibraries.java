package dev.gatun.preset;

import dev.gatun.request.InputException;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.runtime.annotation.Stubbable;
import java.util.List;
import java.util.stream.Stream;

/** Reads {@code @Stubbable}. */
final class OptionalLibraries {
    private OptionalLibraries() {}

    /** {@code bound} are the headers of the preset that says it. */
    static OptionalLibrary of(Stubbable said, Class<?> preset, List<String> bound, String inheritedFrom) {
        List<String> named =
                Stream.of(said.headers()).map(PlatformSettings::unquote).toList();
        try {
            return new OptionalLibrary(
                    said.library(),
                    said.version(),
                    said.dll(),
                    named.isEmpty() ? bound : named,
                    named.isEmpty(),
                    said.returns(),
                    said.bundled(),
                    inheritedFrom);
        } catch (InputException e) {
            throw new InputException("in @Stubbable on " + preset.getName() + ", " + e.getMessage(), e);
        }
    }
}

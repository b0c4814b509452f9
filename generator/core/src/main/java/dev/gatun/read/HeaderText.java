package dev.gatun.read;

import dev.gatun.cache.Stamp;
import dev.gatun.clang.Libclang;
import dev.gatun.rebind.KeptText;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.Stages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The headers of a reading as one text.
 *
 * @param umbrella the file that includes them
 * @param arguments what clang was given, less the language
 * @param stamp that of the precompiled header
 */
public record HeaderText(Path umbrella, List<String> arguments, Stamp stamp) {
    /** Returns them preprocessed. There is nothing if they have changed since the reading, or if Gatun has no compiler here. */
    public Optional<String> preprocessed() throws IOException {
        Path output = umbrella.resolveSibling("headers.text");
        boolean written = Libclang.compiler()
                .filter(clang -> Command.of(clang)
                        .with(arguments)
                        .with(Stages.PREPROCESS)
                        // An added line would otherwise change each assertion after it, and no trial depends on its
                        // number.
                        .with("-Wno-builtin-macro-redefined", "-D__LINE__=1")
                        .with("-xc++-header", umbrella.toString(), "-o", output.toString())
                        .run()
                        .succeeded())
                .isPresent();
        return written && stamp.inputsAreCurrent() ? Optional.of(KeptText.take(output)) : Optional.empty();
    }
}

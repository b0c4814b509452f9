package dev.gatun.read.headers;

import dev.gatun.clang.Location;
import dev.gatun.read.c.Translation;
import dev.gatun.read.c.UnitOfC;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the build of a shim needs in order to see the headers as their reading did. */
public final class ShimHeaders {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s\\p{Punct}&&[^_$]]+");

    private final Path work;
    private final String includes;
    private final List<String> flags;
    private final @Nullable UnitOfC unitOfC;

    private ShimHeaders(Path work, String includes, List<String> flags, @Nullable UnitOfC unitOfC) {
        this.work = work;
        this.includes = includes;
        this.flags = flags;
        this.unitOfC = unitOfC;
    }

    /** Parses the headers only if the compiler cannot be given them as they are. */
    public static ShimHeaders of(BindRequest request, Dialect dialect, Toolchain toolchain, Path work)
            throws IOException {
        if (dialect == Dialect.C_TRANSLATED) {
            HeaderParser parser = new HeaderParser(request, toolchain, work);
            try (ParsedHeaders parsed = Translator.translate(parser)) {
                Translation translation = Objects.requireNonNull(parsed.view().translation());
                // A header may define something for clang that it does not for the target's compiler.
                Set<String> missing = UnitOfC.blamedIn(
                        parser.compile("exports.c", translation.unitOfC().text())
                                .output());
                Path file = work.resolve("shim" + Location.PREPROCESSED);
                return new ShimHeaders(
                        work, HeaderIncludes.include(file), List.of(), translation.writeForShim(file, missing));
            }
        }
        List<String> flags = List.of();
        if (dialect == Dialect.CPP_MENDED && toolchain.compiler().facts().isClang()) {
            try (ParsedHeaders parsed = ParsedHeaders.of(request, toolchain, work)) {
                flags = parsed.view().flags();
            }
        }
        return new ShimHeaders(work, HeaderIncludes.includes(request, dialect), flags, null);
    }

    /** Returns the lines that go before the thunks. */
    public String includes() {
        return includes;
    }

    /** Returns what each compilation needs on its command line. */
    public List<String> flags() {
        return flags;
    }

    /** Writes the C file that a shim of these units needs, if it needs one. */
    public Optional<Path> writeUnitOfC(Collection<List<String>> units) throws IOException {
        if (unitOfC == null) {
            return Optional.empty();
        }
        Set<String> words = units.stream()
                .flatMap(List::stream)
                .flatMap(BETWEEN_WORDS::splitAsStream)
                .collect(Collectors.toSet());
        return Optional.of(Files.writeString(work.resolve("bodies.c"), unitOfC.text(words)));
    }
}

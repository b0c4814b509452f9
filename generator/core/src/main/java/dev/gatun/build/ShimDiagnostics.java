package dev.gatun.build;

import dev.gatun.build.Outcome.Position;
import dev.gatun.build.Outcome.ShimError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Traces compiler errors to lines of the shim. An error inside a template is far from the thunk that caused it: GCC
 * prints the way there before the error, and clang and MSVC in notes after it.
 */
final class ShimDiagnostics {
    private static final Pattern LOCATED =
            Pattern.compile("(?: +inlined from .* at )?(\\S.*?)(?::(\\d+)(?::\\d+)?|\\((\\d+)(?:,\\d+)?\\))[:,](.*)");
    private static final Pattern ERROR = Pattern.compile(" (?:fatal )?error(?: C\\d+)?: (.*)");

    private record Mention(String message, Set<Position> positions) {}

    private ShimDiagnostics() {}

    /** Returns the errors, or nothing if the first is not the shim's doing and the rest are therefore noise. */
    static List<ShimError> errors(String diagnostics, List<Path> shimSources) {
        List<Mention> mentions = new ArrayList<>();
        Set<Position> history = new LinkedHashSet<>();
        for (String line : diagnostics.lines().toList()) {
            Matcher located = LOCATED.matcher(line);
            if (!located.matches()) {
                continue;
            }
            Optional<Position> position = position(located, shimSources);
            Matcher error = ERROR.matcher(located.group(4));
            if (error.matches()) {
                position.ifPresent(history::add);
                mentions.add(new Mention(error.group(1), new LinkedHashSet<>(history)));
                history.clear();
            } else if (located.group(4).startsWith(" note:") && !mentions.isEmpty()) {
                position.ifPresent(mentions.getLast().positions()::add);
            } else {
                position.ifPresent(history::add);
            }
        }
        if (mentions.isEmpty() || mentions.getFirst().positions().isEmpty()) {
            return List.of();
        }
        List<ShimError> errors = new ArrayList<>();
        for (Mention mention : mentions) {
            // Compilers print an instantiation's history once, for the first of its errors.
            List<Position> positions =
                    mention.positions().isEmpty() ? errors.getLast().positions() : List.copyOf(mention.positions());
            errors.add(new ShimError(mention.message(), positions));
        }
        return errors;
    }

    private static Optional<Position> position(Matcher located, List<Path> shimSources) {
        String line = located.group(located.group(2) == null ? 3 : 2);
        return shimSources.stream()
                .filter(source -> source.toAbsolutePath().toString().equals(located.group(1)))
                .findAny()
                .map(source -> new Position(source, Integer.parseInt(line)));
    }
}

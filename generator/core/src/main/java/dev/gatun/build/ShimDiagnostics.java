package dev.gatun.build;

import dev.gatun.build.Outcome.ShimError;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Traces compiler errors to the ids that the shim gives its lines, as in {@code #line 1 "<gatun_t_5f>"}. An error inside
 * a template is far from the thunk that caused it: GCC prints the way there before the error, and clang and MSVC in
 * notes after it.
 */
final class ShimDiagnostics {
    private static final Pattern LOCATED =
            Pattern.compile("(?: +inlined from .* at )?(\\S.*?)(?::\\d+(?::\\d+)?|\\(\\d+(?:,\\d+)?\\))[:,](.*)");
    private static final Pattern ERROR = Pattern.compile(" (?:fatal )?error(?: C\\d+)?: (.*)");

    /** MSVC may put a folder before it. */
    private static final Pattern ID = Pattern.compile("<(gatun_\\w+)>$");

    private record Mention(String message, Set<String> ids) {}

    private ShimDiagnostics() {}

    /** Returns the errors, or nothing if the first is not the shim's doing and the rest are therefore noise. */
    static List<ShimError> errors(String diagnostics) {
        List<Mention> mentions = new ArrayList<>();
        Set<String> history = new LinkedHashSet<>();
        for (String line : diagnostics.lines().toList()) {
            Matcher located = LOCATED.matcher(line);
            if (!located.matches()) {
                continue;
            }
            Optional<String> id = id(located.group(1));
            Matcher error = ERROR.matcher(located.group(2));
            if (error.matches()) {
                id.ifPresent(history::add);
                mentions.add(new Mention(error.group(1), new LinkedHashSet<>(history)));
                history.clear();
            } else if (located.group(2).startsWith(" note:") && !mentions.isEmpty()) {
                id.ifPresent(mentions.getLast().ids()::add);
            } else {
                id.ifPresent(history::add);
            }
        }
        if (mentions.isEmpty() || mentions.getFirst().ids().isEmpty()) {
            return List.of();
        }
        List<ShimError> errors = new ArrayList<>();
        for (Mention mention : mentions) {
            // Compilers print an instantiation's history once, for the first of its errors.
            List<String> ids = mention.ids().isEmpty() ? errors.getLast().ids() : List.copyOf(mention.ids());
            errors.add(new ShimError(mention.message(), ids));
        }
        return errors;
    }

    private static Optional<String> id(String file) {
        return ID.matcher(file).results().map(match -> match.group(1)).findFirst();
    }
}

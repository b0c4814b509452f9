package dev.gatun.read.probes;

import dev.gatun.cpp.TrialCompiler.Snippet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Guesses which snippets need the same template instance as one that failed, so that they are tried again first. It
 * goes by rare identifiers: if a snippet that mentions {@code Box} and {@code Socket} failed, the few others that
 * mention {@code Socket} are likely to. A wrong guess costs one more round, and never gives a wrong answer.
 */
final class RelatedSnippets {
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w+");
    private static final int NAMES_FOLLOWED = 2;

    private final Map<String, List<Snippet>> byName = new HashMap<>();

    RelatedSnippets(List<Snippet> snippets) {
        snippets.forEach(snippet -> names(snippet)
                .forEach(name ->
                        byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(snippet)));
    }

    Set<Snippet> of(Collection<Snippet> failed) {
        Set<Snippet> related = new HashSet<>();
        for (Snippet snippet : failed) {
            names(snippet).stream()
                    .map(name -> byName.getOrDefault(name, List.of()))
                    .filter(sharers -> sharers.size() > 1)
                    .sorted(Comparator.comparingInt(List::size))
                    .limit(NAMES_FOLLOWED)
                    .forEach(related::addAll);
        }
        return related;
    }

    private static List<String> names(Snippet snippet) {
        return NAME.matcher(snippet.body())
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }
}

package dev.gatun.read.probes;

import dev.gatun.cpp.Compiler.Snippet;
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
 * Guesses which snippets need the same instantiation as one that failed: those that share its rarest names. A wrong
 * guess costs a round, and never a wrong answer.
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
        Set<Snippet> kin = new HashSet<>();
        for (Snippet snippet : failed) {
            names(snippet).stream()
                    .map(name -> byName.getOrDefault(name, List.of()))
                    .filter(sharers -> sharers.size() > 1)
                    .sorted(Comparator.comparingInt(List::size))
                    .limit(NAMES_FOLLOWED)
                    .forEach(kin::addAll);
        }
        return kin;
    }

    private static List<String> names(Snippet snippet) {
        return NAME.matcher(snippet.body())
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }
}

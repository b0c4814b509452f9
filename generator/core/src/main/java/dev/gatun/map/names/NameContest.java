package dev.gatun.map.names;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Gives out the names of one scope. Of those that want a name, the one in the shallowest namespace gets it. */
public final class NameContest {
    private final Set<String> taken = new HashSet<>();
    private final Predicate<String> reserved;
    private final boolean ignoreCase;

    /**
     * One that needs a name.
     *
     * @param choices from the most wanted
     * @param depth how many namespaces it lies in
     */
    public record Entrant(String key, List<String> choices, int depth) {}

    public NameContest(Predicate<String> reserved, boolean ignoreCase) {
        this.reserved = reserved;
        this.ignoreCase = ignoreCase;
    }

    /** Returns a name and its forms with ever more namespaces before it, innermost first. */
    public static List<String> withPrefixes(String name, List<String> namespaces, UnaryOperator<String> prefix) {
        List<String> choices = new ArrayList<>(List.of(name));
        namespaces.reversed().forEach(namespace -> choices.add(prefix.apply(namespace) + choices.getLast()));
        return choices;
    }

    /** Takes a name out of the contest, and returns whether it was free. */
    boolean take(String name) {
        return !reserved.test(name) && taken.add(fold(name));
    }

    /** Returns the name for each key. One that has an {@code earlier} name that it could still get keeps that. */
    public Map<String, String> decide(Collection<Entrant> entrants, Function<Entrant, List<String>> earlier) {
        Map<String, String> names = new LinkedHashMap<>();
        for (Entrant entrant : entrants) {
            // An earlier API may have two names for it, and then the most wanted stays.
            List<String> had = earlier.apply(entrant);
            String best = entrant.choices().getFirst();
            for (String name : had.contains(best) ? List.of(best) : had) {
                if (!names.containsKey(entrant.key()) && couldGet(entrant, name) && take(name)) {
                    names.put(entrant.key(), name);
                }
            }
        }
        names.putAll(decide(entrants.stream()
                .filter(entrant -> !names.containsKey(entrant.key()))
                .toList()));
        return names;
    }

    private static boolean couldGet(Entrant entrant, String name) {
        String first = Pattern.quote(entrant.choices().getFirst());
        return entrant.choices().contains(name) || name.matches("_" + first + "|" + first + "_\\d+");
    }

    /** Returns the name for each key. Names that an earlier call gave out stay taken. */
    Map<String, String> decide(Collection<Entrant> entrants) {
        Map<String, String> names = new LinkedHashMap<>();
        List<Entrant> left = List.copyOf(entrants);
        for (int round = 0; !left.isEmpty(); round++) {
            Map<String, List<Entrant>> rivals = new LinkedHashMap<>();
            for (Entrant entrant : left) {
                rivals.computeIfAbsent(fold(choice(entrant, round)), name -> new ArrayList<>())
                        .add(entrant);
            }
            for (List<Entrant> group : rivals.values()) {
                Entrant winner = group.stream()
                        .min(Comparator.comparingInt(Entrant::depth))
                        .orElseThrow();
                String name = choice(winner, round);
                if (mayWin(winner, group, round) && take(name)) {
                    names.put(winner.key(), name);
                }
            }
            left = left.stream()
                    .filter(entrant -> !names.containsKey(entrant.key()))
                    .toList();
        }
        return names;
    }

    /** At equal depth all move on, unless their further choices would not tell them apart. */
    private boolean mayWin(Entrant winner, List<Entrant> group, int round) {
        return group.stream()
                .filter(rival -> rival.depth() == winner.depth() && !rival.key().equals(winner.key()))
                .allMatch(rival -> further(rival, round).equals(further(winner, round))
                        || further(winner, round).isEmpty());
    }

    private List<String> further(Entrant entrant, int round) {
        return entrant.choices().stream().skip(round + 1L).map(this::fold).toList();
    }

    private static String choice(Entrant entrant, int round) {
        List<String> choices = entrant.choices();
        int extra = round - choices.size();
        return extra < 0
                ? choices.get(round)
                : extra == 0 ? "_" + choices.getFirst() : choices.getFirst() + "_" + (extra + 1);
    }

    private String fold(String name) {
        return ignoreCase ? name.toLowerCase(Locale.ROOT) : name;
    }
}

package dev.gatun.toolchain;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Suggests what a misspelt name was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Returns the first of the candidates, which must not be empty, that takes the fewest edits to reach. */
    public static String nearest(String misspelt, List<String> candidates) {
        return candidates.stream()
                .min(Comparator.comparingInt(candidate -> editDistance(misspelt, candidate)))
                .orElseThrow();
    }

    /** Returns how many letters must be added, dropped or replaced. */
    public static int editDistance(String from, String to) {
        int[] previous = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int[] row = new int[previous.length];
            row[0] = i + 1;
            for (int j = 0; j < to.length(); j++) {
                int replace = previous[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(replace, Math.min(row[j], previous[j + 1]) + 1);
            }
            previous = row;
        }
        return previous[to.length()];
    }
}

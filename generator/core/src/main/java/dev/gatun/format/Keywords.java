package dev.gatun.format;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The words that stand for the constants of one enum in a file. */
final class Keywords<E extends Enum<E>> {
    private final String what;
    private final Function<E, String> words;
    private final Map<String, E> byWord = new LinkedHashMap<>();

    /** Makes the table; messages call one of its words {@code what}. */
    Keywords(String what, Class<E> type, Function<E, String> words) {
        this.what = what;
        this.words = words;
        EnumSet.allOf(type).forEach(constant -> byWord.put(words.apply(constant), constant));
    }

    /** Also reads these words, which older files have, as that constant. */
    Keywords<E> formerly(E constant, String... older) {
        for (String word : older) {
            byWord.put(word, constant);
        }
        return this;
    }

    String word(E constant) {
        return words.apply(constant);
    }

    /** Returns the words of a set in a fixed order, each after a space. */
    String words(Set<E> constants) {
        return constants.stream().map(constant -> " " + word(constant)).sorted().collect(Collectors.joining());
    }

    E of(String word) {
        E constant = byWord.get(word);
        if (constant == null) {
            throw new IllegalArgumentException("expected " + what + ", not '" + word + "'");
        }
        return constant;
    }

    E read(Tokens tokens) {
        return of(tokens.text());
    }

    /** Reads as many of the words as come next. */
    Set<E> readAll(Tokens tokens) {
        Set<E> constants = new HashSet<>();
        while (byWord.containsKey(tokens.nextWord())) {
            constants.add(read(tokens));
        }
        return Set.copyOf(constants);
    }
}

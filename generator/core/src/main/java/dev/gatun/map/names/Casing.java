package dev.gatun.map.names;

import dev.gatun.cpp.Intent;
import java.util.List;
import java.util.Locale;

/** Joins words as Java's names do. */
public final class Casing {
    private Casing() {}

    public static boolean canStart(List<String> words) {
        return !words.isEmpty()
                && Character.isJavaIdentifierStart(words.getFirst().charAt(0));
    }

    /** An acronym stays one, unless the whole name is in capitals. */
    public static String upperCamel(List<String> words) {
        boolean shouts = words.stream().allMatch(word -> word.equals(word.toUpperCase(Locale.ROOT)));
        StringBuilder name = new StringBuilder();
        for (String word : words) {
            // Without it, v1_2 would be v12.
            if (!name.isEmpty()
                    && Character.isDigit(name.charAt(name.length() - 1))
                    && Character.isDigit(word.charAt(0))) {
                name.append('_');
            }
            name.append(Character.toUpperCase(word.charAt(0)))
                    .append(shouts ? word.substring(1).toLowerCase(Locale.ROOT) : word.substring(1));
        }
        return name.toString();
    }

    public static String lowerCamel(List<String> words) {
        int first = words.isEmpty() ? 0 : words.getFirst().length();
        String name = upperCamel(words);
        return name.substring(0, first).toLowerCase(Locale.ROOT) + name.substring(first);
    }

    /** Leaves alone a name that has no words. */
    public static String lowerCamel(String name) {
        return canStart(Intent.partsOf(name)) ? lowerCamel(Intent.partsOf(name)) : name;
    }

    public static String upperSnake(List<String> words) {
        // The k of kMaxSize only says that it is a constant.
        boolean marked = words.size() > 1
                && words.getFirst().equals("k")
                && Character.isUpperCase(words.get(1).charAt(0));
        return String.join("_", words.subList(marked ? 1 : 0, words.size())).toUpperCase(Locale.ROOT);
    }
}

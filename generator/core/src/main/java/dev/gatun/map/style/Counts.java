package dev.gatun.map.style;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Intent;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells from the names whether a number is the count of what a pointer points to. */
final class Counts {
    enum Fit {
        NONE,
        /** It is a count, but does not say of what. */
        GENERIC,
        /** It names the pointer. */
        SPECIFIC
    }

    private static final String BEFORE = "(?:max)?(n|nb|nr|num|numof|numberof|countof|sizeof|lengthof|cb|cch)?";
    private static final String AFTER =
            "(?:max)?(len|length|size|sz|count|cnt|bytes|nbytes|capacity|cap|num)?(?:max|inbytes)?(?:p|ptr)?";
    private static final String ANY = "|buf|buffer|data|bytes?|items?|elems?|elements?|values?|array|entries|chars?";
    private static final String CONTENTS = "buf|buffer|data|ptr|str|string|text|array|list|content|value|in|out|p";
    private static final Pattern EXTENT = Pattern.compile(
            "[mnkdwh]|n[a-z]{1,4}|ld.?|inc.?|.*(stride|pitch|width|height|depth|rows|cols|columns|channels|dim|count|size|len|num|frames|samples|components|step).*");

    private Counts() {}

    static Fit fit(Shape shape, int pointer, int count) {
        String name = String.join(
                "",
                shape.type(count) instanceof CppType.Pointer
                        ? shape.wordsAt(count)
                        : Intent.wordsOf(shape.nameAt(count)));
        List<String> words = shape.wordsAt(pointer);
        // The key_size beside a key_type is not of that pointer, though the one beside a key_data is.
        boolean byAnyWord =
                words.size() < 2 || shape.isPlural(pointer) || words.getLast().matches(CONTENTS);
        String stems = Stream.concat(
                        byAnyWord ? words.stream() : Stream.of(words.getLast()),
                        Stream.of(String.join("", words), String.join("", Intent.wordsOf(shape.nameAt(pointer)))))
                .flatMap(word -> Stream.of(
                        word,
                        word.replaceFirst("(?<=.)(buf|buffer|data|ptr|str)$", ""),
                        word.replaceFirst("(?<=..)e?s$", ""),
                        word.replaceFirst("(?<=.)s$", ""),
                        word + "s"))
                .filter(stem -> !stem.isEmpty())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        if (name.equals("argc") ? shape.nameAt(pointer).equals("argv") : !stems.isEmpty() && isMarked(name, stems)) {
            return Fit.SPECIFIC;
        }
        return isGeneric(name) ? Fit.GENERIC : Fit.NONE;
    }

    private static boolean isGeneric(String name) {
        return isMarked(name, ANY);
    }

    private static boolean isMarked(String name, String stems) {
        Matcher parts = Pattern.compile(BEFORE + "(?:" + stems + ")" + AFTER).matcher(name);
        return parts.matches() && (parts.group(1) != null || parts.group(2) != null || name.equals("bytes"));
    }

    static boolean isOfBytes(String name) {
        return name.matches("(?i).*byte.*|p?cb.*");
    }

    /** Returns whether it counts things, whose size a {@code void*} does not tell. */
    static boolean isOfThings(String name) {
        return !isOfBytes(name) && !name.matches("(?i).*(len|size|sz|cap).*");
    }

    /** Returns whether a number could be a further measure of an array, as a stride or a second dimension is. */
    static boolean isExtent(String name) {
        return EXTENT.matcher(name.toLowerCase(Locale.ROOT)).matches();
    }

    static boolean isStride(String name) {
        return name.matches("(?i)ld.?|inc.?|.*(stride|pitch|channels|components|dim).*");
    }
}

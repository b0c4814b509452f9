package dev.gatun.format;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Spellings;
import dev.gatun.crossing.ClassName;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A term of format 1: a record such as {@code Scalar(INT "int")}, a list in brackets, a string or a word. A record's
 * parts are known by their places. An empty part is a dash, or at the end is left out.
 */
record Format1Term(String text, List<Format1Term> parts, boolean absent) {
    private static final Format1Term ABSENT = new Format1Term("", List.of(), true);

    static Format1Term parse(String line) {
        Tokens in = new Tokens(line, "()[]");
        Format1Term term = read(in);
        in.requireEnd();
        return term;
    }

    private static Format1Term read(Tokens in) {
        if (in.accept("-")) {
            return ABSENT;
        }
        if (in.sees('[')) {
            return new Format1Term("", in.between('[', () -> in.until(']', () -> read(in)), ']'), false);
        }
        String text = in.text();
        return new Format1Term(text, in.sees('(') ? in.list(() -> read(in)) : List.of(), false);
    }

    /** Returns this, if it is the record of that name. */
    Format1Term as(String record) {
        if (!text.equals(record)) {
            throw unexpected("a " + record);
        }
        return this;
    }

    IllegalArgumentException unexpected(String expected) {
        return new IllegalArgumentException("expected " + expected + ", not '" + text + "'");
    }

    Format1Term part(int index) {
        return index < parts.size() ? parts.get(index) : ABSENT;
    }

    <T> @Nullable T optional(int index, Function<Format1Term, T> convert) {
        return part(index).absent ? null : convert.apply(part(index));
    }

    <T> List<T> list(int index, Function<Format1Term, T> convert) {
        return part(index).parts.stream().map(convert).toList();
    }

    String string(int index) {
        return part(index).text;
    }

    boolean flag(int index) {
        if (!Set.of("", "true", "false").contains(string(index))) {
            throw part(index).unexpected("true or false");
        }
        return string(index).equals("true");
    }

    CppType type(int index) {
        return Spellings.parse(string(index));
    }

    ClassName className(int index) {
        return Vocabulary.className(string(index));
    }

    <E extends Enum<E>> E constant(int index, Keywords<E> keywords) {
        return keywords.of(part(index).keyword());
    }

    /** Format 1 has {@code C_LONG} where format 2 has {@code c-long}. */
    String keyword() {
        return absent ? "none" : text.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

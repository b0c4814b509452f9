package dev.gatun.format;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tokens of one line: words, quoted strings and punctuation. Text that is a word needs no quotes. */
final class Tokens {
    private static final int DEEPEST = 64;

    private final String line;
    private final String punctuation;
    private int at;
    private int depth;

    /** Reads a line of format 2. */
    Tokens(String line) {
        this(line, "(),;");
    }

    Tokens(String line, String punctuation) {
        this.line = line;
        this.punctuation = punctuation;
    }

    /** Returns text as a token, which is quoted only if it must be. */
    static String token(String text) {
        return !text.isEmpty() && text.chars().allMatch(Tokens::isWordCharacter) ? text : quoted(text);
    }

    static boolean isWordCharacter(int c) {
        return c < 0x7f ? c > ' ' && "\"\\(),;".indexOf(c) < 0 : Character.isLetterOrDigit(c);
    }

    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                quoted.append('\\').append(c);
            } else if (Character.isISOControl(c) || Character.isSurrogate(c) || "\u2028\u2029\uFFFD".indexOf(c) >= 0) {
                quoted.append(String.format("\\u%04x", (int) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    /** Returns {@code head(part part)}. */
    static String term(String head, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" ", head + "(", ")"));
    }

    /** Returns the parts with a space between them, less the empty ones. */
    static String line(String... parts) {
        return Stream.of(parts)
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }

    static String when(boolean condition, String word) {
        return condition ? word : "";
    }

    /** Returns the next token without taking it, or nothing if it is no word. */
    String nextWord() {
        skipSpaces();
        int end = at;
        while (end < line.length()
                && " \t\"".indexOf(line.charAt(end)) < 0
                && punctuation.indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return line.substring(at, end);
    }

    boolean sees(char mark) {
        skipSpaces();
        return at < line.length() && line.charAt(at) == mark;
    }

    boolean accept(char mark) {
        boolean there = sees(mark);
        at += there ? 1 : 0;
        return there;
    }

    boolean accept(String word) {
        boolean there = nextWord().equals(word);
        at += there ? word.length() : 0;
        return there;
    }

    void require(char mark) {
        if (!accept(mark)) {
            throw expected("'" + mark + "'");
        }
    }

    Tokens require(String word) {
        if (!accept(word)) {
            throw expected("'" + word + "'");
        }
        return this;
    }

    void requireEnd() {
        skipSpaces();
        if (at < line.length()) {
            throw expected("the end of the line");
        }
    }

    /** Takes a word or a quoted string. */
    String text() {
        if (accept('"')) {
            return restOfString();
        }
        String word = nextWord();
        if (word.isEmpty()) {
            throw expected("a word");
        }
        at += word.length();
        return word;
    }

    long number() {
        if (!nextWord().matches("-?\\d{1,19}")) {
            throw expected("a number");
        }
        return Long.parseLong(text());
    }

    int smallNumber() {
        if (!nextWord().matches("\\d{1,9}")) {
            throw expected("a number");
        }
        return Integer.parseInt(text());
    }

    /** Reads what stands between two marks. A damaged line cannot nest deep enough to overflow the stack. */
    <T> T between(char open, Supplier<T> content, char close) {
        require(open);
        if (++depth > DEEPEST) {
            throw expected("less nesting");
        }
        T read = content.get();
        depth--;
        require(close);
        return read;
    }

    <T> T inParentheses(Supplier<T> content) {
        return between('(', content, ')');
    }

    /** Reads items up to a closing mark, which it leaves. */
    <T> List<T> until(char close, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        while (!sees(close)) {
            items.add(item.get());
        }
        return List.copyOf(items);
    }

    <T> List<T> list(Supplier<T> item) {
        return inParentheses(() -> until(')', item));
    }

    IllegalArgumentException expected(String what) {
        return new IllegalArgumentException(
                "expected " + what + " before \"" + line.substring(at, Math.min(line.length(), at + 20)) + "\"");
    }

    private String restOfString() {
        StringBuilder string = new StringBuilder();
        for (char c = character(); c != '"'; c = character()) {
            if (c == '\\') {
                c = character();
                if (c == 'u') {
                    c = (char) HexFormat.fromHexDigits("" + character() + character() + character() + character());
                }
            }
            string.append(c);
        }
        return string.toString();
    }

    private char character() {
        if (at == line.length()) {
            throw expected("a closing quote");
        }
        return line.charAt(at++);
    }

    private void skipSpaces() {
        while (at < line.length() && (line.charAt(at) == ' ' || line.charAt(at) == '\t')) {
            at++;
        }
    }
}

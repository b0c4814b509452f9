package dev.gatun.rebind;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds words and brackets in C++ that has been through the preprocessor, and so has no comments. */
final class CppText {
    private static final Pattern RAW_START = Pattern.compile("\"([^\\s()\\\\]{0,16})\\(");
    private static final Pattern MORE_OF_A_DEFINITION = Pattern.compile("\\s*(?:[,{]|catch\\b)");

    private CppText() {}

    static boolean hasWord(String text, String word) {
        for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
            if (!isWordAt(text, at - 1) && !isWordAt(text, at + word.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWordAt(String text, int index) {
        return index >= 0 && index < text.length() && Character.isJavaIdentifierPart(text.charAt(index));
    }

    /** Returns the place of the first opening brace or semicolon outside brackets, or the text's end. */
    static int endOfHead(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '{' && text.charAt(at) != ';') {
            at = after(text, at);
        }
        return at;
    }

    /** Takes the first brace of a function. Returns the place after its last, past any initialisers and handlers. */
    static int endOfBody(String text, int brace) {
        int at = brace;
        do {
            at = after(text, endOfHead(text, at));
        } while (MORE_OF_A_DEFINITION.matcher(text).region(at, text.length()).lookingAt());
        return at;
    }

    /** Returns the place after a character, or after the whole literal or pair of brackets that it opens. */
    private static int after(String text, int start) {
        int at = start;
        int depth = 0;
        do {
            if (at >= text.length()) {
                return text.length();
            }
            char c = text.charAt(at);
            depth += "({[".indexOf(c) >= 0 ? 1 : ")}]".indexOf(c) >= 0 ? -1 : 0;
            at = c == '"' || (c == '\'' && !isInNumber(text, at)) ? afterLiteral(text, at) : at + 1;
        } while (depth > 0);
        return at;
    }

    /** An apostrophe may separate digits. */
    private static boolean isInNumber(String text, int index) {
        int start = index;
        while (isWordAt(text, start - 1)
                || (start > 1 && text.charAt(start - 1) == '\'' && isWordAt(text, start - 2))) {
            start--;
        }
        return Character.isDigit(text.charAt(start));
    }

    private static int afterLiteral(String text, int quote) {
        Matcher raw = RAW_START.matcher(text).region(quote, text.length());
        if (text.startsWith("R", quote - 1) && raw.lookingAt()) {
            String close = ")" + raw.group(1) + "\"";
            int end = text.indexOf(close, raw.end());
            return end < 0 ? text.length() : end + close.length();
        }
        int at = quote + 1;
        while (at < text.length() && text.charAt(at) != text.charAt(quote)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at + 1, text.length());
    }
}

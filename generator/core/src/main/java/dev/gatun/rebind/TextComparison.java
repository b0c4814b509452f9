package dev.gatun.rebind;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Walks two texts of the headers side by side, and gives up at the first difference that is not local. */
final class TextComparison {
    /** Their values depend on where they are called, which the texts do not show. */
    private static final List<String> PLACES =
            List.of("__builtin_LINE", "__builtin_COLUMN", "__builtin_FILE", "__builtin_source_location");

    /** A pragma or a declaration of something outside has effects beyond the function that it is in. */
    private static final Pattern ESCAPING = Pattern.compile("(?m)^\\s*#|\\bextern\\b");

    /** These let a new function be called, or change a class, without its name being written. */
    private static final Pattern NOT_BY_NAME = Pattern.compile("\\b(?:asm|__asm__|__asm|friend)\\b");

    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

    private final String before;
    private final String now;
    private final List<LocalChanges.Touched> touched = new ArrayList<>();
    private int inBefore;
    private int inNow;

    private TextComparison(String before, String now) {
        this.before = before;
        this.now = now;
    }

    /** Returns the changes, if all are local. It may parse the newer text as {@code scratch}, with these arguments. */
    static Optional<LocalChanges> of(String before, String now, Path scratch, List<String> arguments)
            throws IOException {
        if (PLACES.stream().anyMatch(now::contains)) {
            return Optional.empty();
        }
        TextComparison comparison = new TextComparison(before, now);
        if (comparison.findDifference()) {
            try (Outline outline = new Outline(now, scratch, arguments)) {
                do {
                    if (!comparison.passDifference(outline)) {
                        return Optional.empty();
                    }
                } while (comparison.findDifference());
            }
        }
        return Optional.of(new LocalChanges(List.copyOf(comparison.touched)));
    }

    /** Returns false at the end of both. */
    private boolean findDifference() {
        while (inBefore < before.length() && inNow < now.length() && before.charAt(inBefore) == now.charAt(inNow)) {
            inBefore++;
            inNow++;
        }
        return inBefore < before.length() || inNow < now.length();
    }

    private boolean passDifference(Outline outline) {
        // An insertion may differ first in the space or the attributes before it.
        return Stream.of(inNow, afterSpace(now, inNow), CppText.endOfHead(now, inNow))
                .flatMap(offset -> outline.declarationAt(offset).stream())
                .filter(TextComparison::isPlainFunction)
                .anyMatch(function -> passBody(function) || passAddition(function));
    }

    /** Clang may give a destructor with an empty body its base's symbol, so its kind does not count as a function's. */
    private static boolean isPlainFunction(Cursor cursor) {
        if (!cursor.kind().isFunction()
                || cursor.is(Cursor.Is.INVALID)
                || cursor.pattern().exists()) {
            return false;
        }
        Cursor scope = cursor.parent();
        while (scope.kind().isRecord() && !scope.pattern().exists()) {
            scope = scope.parent();
        }
        return scope.kind() == CursorKind.NAMESPACE
                || scope.kind() == CursorKind.TRANSLATION_UNIT
                || scope.kind().isTransparent();
    }

    private boolean passBody(Cursor function) {
        // A body that others depend on has been parsed, and lies before this end.
        int headEnd = function.end().offset();
        int brace = CppText.endOfHead(now, headEnd);
        if (now.charAt(headEnd - 1) == '}' || brace >= inNow || now.charAt(brace) != '{') {
            return false;
        }
        int earlierBrace = inBefore - (inNow - brace);
        int end = CppText.endOfBody(now, brace);
        if (end <= inNow
                || earlierBrace < 0
                || ESCAPING.matcher(now.substring(brace, end)).find()
                || hasOtherSymbol(function)) {
            return false;
        }
        int earlierEnd = CppText.endOfBody(before, earlierBrace);
        return earlierEnd > inBefore
                && !ESCAPING.matcher(before.substring(earlierBrace, earlierEnd)).find()
                && pass(function, false, earlierEnd, end);
    }

    private static boolean hasOtherSymbol(Cursor function) {
        return !identifiersOf(function).stream().allMatch(function.mangledName()::contains);
    }

    private boolean passAddition(Cursor function) {
        String name = function.name();
        int start = startOf(function);
        int earlierStart = inBefore - Math.max(0, inNow - start);
        if (!IDENTIFIER.matcher(name).matches()
                || function.kind() == CursorKind.CONSTRUCTOR
                || function.is(Cursor.Is.VIRTUAL)
                || start > afterSpace(now, inNow)
                || earlierStart < 0
                || CppText.hasWord(before, name)) {
            return false;
        }
        int headEnd = CppText.endOfHead(now, start);
        int end = now.startsWith("{", headEnd) ? CppText.endOfBody(now, headEnd) : headEnd + 1;
        if (end <= inNow || end > now.length() || end < function.end().offset()) {
            return false;
        }
        String text = now.substring(start, end);
        // Only qualifiers may follow the declarator, and its head may declare no type.
        String rest = now.substring(Math.min(function.end().offset(), headEnd), headEnd);
        return !ESCAPING.matcher(text).find()
                && !NOT_BY_NAME.matcher(text).find()
                && !rest.contains(",")
                && pass(function, true, earlierStart, end);
    }

    /** The extent of a declaration leaves out the attributes before it, so this goes back to the end of the last one. */
    private int startOf(Cursor function) {
        int start = function.start().offset();
        int previous = start;
        while (previous > 0 && ";{}:".indexOf(now.charAt(previous - 1)) < 0 && !endsDirective(previous - 1)) {
            previous--;
        }
        return Math.min(start, afterSpace(now, previous));
    }

    private boolean endsDirective(int index) {
        return now.charAt(index) == '\n' && now.charAt(now.lastIndexOf('\n', index - 1) + 1) == '#';
    }

    private boolean pass(Cursor function, boolean isNew, int earlierEnd, int end) {
        touched.add(new LocalChanges.Touched(identifiersOf(function), isNew));
        inBefore = afterSpace(before, earlierEnd);
        inNow = afterSpace(now, end);
        return true;
    }

    private static List<String> identifiersOf(Cursor function) {
        Cursor scope = function.parent();
        return Stream.of(function.name(), scope.kind().isRecord() ? scope.name() : "")
                .filter(IDENTIFIER.asMatchPredicate())
                .toList();
    }

    private static int afterSpace(String text, int from) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }
}

package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Token;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.BodyEffect;
import dev.gatun.read.types.LayoutAnalysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the attributes by which a header says what becomes of an argument: {@code lifetimebound}, {@code lifetime_capture_by}
 * and {@code noescape}. Libraries wrap them in macros, which they name after them.
 */
final class LifetimeAttributes {
    private static final Pattern NAME = Pattern.compile("lifetime_?bound", Pattern.CASE_INSENSITIVE);

    /** As many as {@code clang::lifetime_capture_by(global)} has. */
    private static final int MOST_TOKENS = 6;

    private LifetimeAttributes() {}

    /** Returns whether the result points into an argument. */
    static boolean marks(Cursor parameter) {
        return NAME.matcher(attributesOf(parameter)).find();
    }

    /** Returns what a body does with each parameter, as the attributes correct it. */
    static List<BodyEffect> correct(List<BodyEffect> body, List<Cursor> parameters) {
        List<BodyEffect> effects = new ArrayList<>();
        for (Cursor parameter : parameters) {
            String text = attributesOf(parameter).toLowerCase(Locale.ROOT).replace("_", "");
            if (text.contains("noescape")) {
                effects.add(BodyEffect.NOT_ESCAPING);
            } else if (text.contains("captureby")) {
                effects.add(
                        text.matches(".*\\b(global|unknown)\\b.*") ? BodyEffect.STORED_FOR_GOOD : BodyEffect.CAPTURED);
            } else {
                effects.add(body.isEmpty() ? BodyEffect.UNKNOWN : body.get(effects.size()));
            }
        }
        return effects;
    }

    private static String attributesOf(Cursor parameter) {
        return parameter.children(CursorKind.UNEXPOSED_ATTRIBUTE).stream()
                // Where a macro gives the attribute, libclang goes on from its definition to its use.
                .flatMap(attribute -> attribute.tokens().stream()
                        .takeWhile(token -> !token.text().equals("#"))
                        .limit(MOST_TOKENS))
                .map(Token::text)
                .collect(Collectors.joining(" "));
    }

    /** There the attribute belongs to the type, and libclang shows it only as the tokens after the parameters. */
    static boolean marksThis(Cursor method, Type type) {
        if (method.kind() != CursorKind.METHOD
                || type.result().canonical().kind() != TypeKind.RECORD
                || LayoutAnalysis.isStandard(method)) {
            return false;
        }
        int depth = 0;
        for (Token token : method.tokens()) {
            String text = token.text();
            depth += text.equals("(") ? 1 : text.equals(")") ? -1 : 0;
            if (depth == 0 && (text.equals("{") || saysLifetimeBound(token))) {
                return !text.equals("{");
            }
        }
        return false;
    }

    private static boolean saysLifetimeBound(Token token) {
        return NAME.matcher(token.text()).find();
    }
}

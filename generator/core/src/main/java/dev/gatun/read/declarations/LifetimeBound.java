package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Token;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.read.types.LayoutAnalysis;
import java.util.regex.Pattern;

/** Finds {@code [[clang::lifetimebound]]}, by which a header says that a result points into an argument. */
final class LifetimeBound {
    private static final Pattern NAME = Pattern.compile("lifetime_?bound", Pattern.CASE_INSENSITIVE);

    private LifetimeBound() {}

    static boolean marks(Cursor parameter) {
        return parameter.children(CursorKind.UNEXPOSED_ATTRIBUTE).stream()
                .flatMap(attribute -> attribute.tokens().stream())
                .anyMatch(LifetimeBound::saysLifetimeBound);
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

    /** Libraries wrap the attribute in a macro, which they name after it. */
    private static boolean saysLifetimeBound(Token token) {
        return NAME.matcher(token.text()).find();
    }
}

package dev.gatun.emit;

import dev.gatun.crossing.Primitive;
import org.jspecify.annotations.Nullable;

/** Java literals. */
public final class Literals {
    private Literals() {}

    static String of(@Nullable Primitive primitive, String value) {
        if (primitive == null) {
            return string(value);
        }
        String number = switch (value) {
            case "NaN" -> "0.0 / 0.0";
            case "Infinity" -> "1.0 / 0.0";
            case "-Infinity" -> "-1.0 / 0.0";
            default -> value;
        };
        return switch (primitive) {
            case BYTE, SHORT -> "(" + primitive.keyword() + ") " + number;
            case LONG -> number + "L";
            case FLOAT -> number.replace(" /", "f /") + "f";
            default -> number;
        };
    }

    public static String string(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                literal.append('\\').append(c);
            } else if (c < ' ') {
                // A Unicode escape for a line break would end the literal.
                literal.append(String.format("\\%03o", (int) c));
            } else {
                literal.append(c > '~' ? String.format("\\u%04x", (int) c) : String.valueOf(c));
            }
        }
        return literal.append('"').toString();
    }
}

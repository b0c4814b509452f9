package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.TypeKind;
import java.util.List;
import java.util.Optional;

/** Writes the values that C computed as literals, so that C++ has nothing left to compute. */
final class CLiterals {
    private CLiterals() {}

    static String integer(long value, boolean unsigned) {
        if (value < 0 && unsigned) {
            return Long.toUnsignedString(value) + "u";
        }
        return value == Long.MIN_VALUE ? "(-9223372036854775807 - 1)" : Long.toString(value);
    }

    /** Returns the initial value of a variable, if that is a number. */
    static Optional<String> number(Cursor variable) {
        // Clang would round it to a double.
        if (variable.type().canonical().kind() == TypeKind.LONG_DOUBLE) {
            return Optional.empty();
        }
        return variable.evaluate()
                .map(value -> value instanceof Double real ? real(real) : integer(value.longValue(), false));
    }

    /** Returns the initial value of a variable, if that is a string literal. */
    static Optional<String> string(Cursor variable) {
        return Optional.of(unwrapped(variable.initializer()))
                .filter(value -> value.kind() == CursorKind.STRING)
                .map(Cursor::name);
    }

    /** Looks through parentheses and implicit conversions. */
    static Cursor unwrapped(Cursor expression) {
        boolean transparent =
                expression.kind() == CursorKind.PARENTHESES || expression.kind() == CursorKind.UNEXPOSED_EXPRESSION;
        List<Cursor> parts = transparent ? expression.children() : List.of();
        return parts.size() == 1 ? unwrapped(parts.getFirst()) : expression;
    }

    private static String real(double value) {
        if (Double.isNaN(value)) {
            return "__builtin_nan(\"\")";
        }
        return Double.isInfinite(value) ? (value < 0 ? "-" : "") + "__builtin_huge_val()" : Double.toString(value);
    }
}

package dev.gatun.rewrite.source;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Java's primitive types, by name. */
final class Primitives {
    private static final List<String> NUMBERS = List.of("byte", "short", "char", "int", "long", "float", "double");

    private Primitives() {}

    static boolean isNumber(String type) {
        return NUMBERS.contains(type);
    }

    static boolean isPrimitive(String type) {
        return isNumber(type) || type.equals("boolean");
    }

    /** Orders the numbers as javac does when it chooses an overload. It is 0 for any other type. */
    static int width(String type) {
        return Math.max(0, NUMBERS.indexOf(type));
    }

    static boolean widens(String from, String to) {
        return isNumber(from) && !to.equals("char") && NUMBERS.indexOf(from) < NUMBERS.indexOf(to);
    }

    /** Any other type is its own box. */
    static String box(String type) {
        return switch (type) {
            case "int" -> "Integer";
            case "char" -> "Character";
            default -> isPrimitive(type) ? capitalised(type) : type;
        };
    }

    static String unbox(String type) {
        return type.equals("Boolean")
                ? "boolean"
                : NUMBERS.stream()
                        .filter(number -> box(number).equals(type))
                        .findFirst()
                        .orElse(type);
    }

    /** The {@code int} of an {@code IntPointer}. */
    static Optional<String> pointedToBy(String pointer) {
        return NUMBERS.stream()
                .filter(number -> pointer.equals(capitalised(number) + "Pointer"))
                .findFirst();
    }

    private static String capitalised(String type) {
        return type.substring(0, 1).toUpperCase(Locale.ROOT) + type.substring(1);
    }
}

package dev.gatun.rewrite.api;

import java.util.stream.Stream;

/**
 * A parameter of one of Gatun's methods.
 *
 * @param type the Java type without its package, such as {@code long[]} or {@code MNIST.Mode}
 */
public record Parameter(String type, Kind kind) {
    /** What C++ does with it, where the Java type does not say. */
    public enum Kind {
        PLAIN(""),
        /** A {@code std::optional}. */
        OPTIONAL("?"),
        /** A pointer to a pointer, through which C++ hands an object back. */
        FILLED("*"),
        /** An array of pointers that C++ only reads. */
        READ("!");

        private final String mark;

        Kind(String mark) {
            this.mark = mark;
        }
    }

    static Parameter parse(String text) {
        Kind kind = Stream.of(Kind.OPTIONAL, Kind.FILLED, Kind.READ)
                .filter(each -> text.endsWith(each.mark))
                .findFirst()
                .orElse(Kind.PLAIN);
        return new Parameter(text.substring(0, text.length() - kind.mark.length()), kind);
    }

    String print() {
        return type + kind.mark;
    }
}

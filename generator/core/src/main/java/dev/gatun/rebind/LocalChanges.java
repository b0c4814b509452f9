package dev.gatun.rebind;

import java.util.List;

/**
 * Changes to headers that leave all other declarations, and the validity of all code that does not name an added
 * function, as they were.
 */
public record LocalChanges(List<Touched> functions) {
    /**
     * A function that is new, or has another body.
     *
     * @param identifiers its own and its class's, which each of its symbols contains. An operator has none of its own
     */
    record Touched(List<String> identifiers, boolean isNew) {}

    /** Returns whether code that has these symbols, before any function is inlined, may contain a changed one. */
    public boolean reachAnyOf(List<String> symbols) {
        return functions.stream()
                .anyMatch(function -> symbols.stream()
                        .anyMatch(symbol -> function.identifiers().stream().allMatch(symbol::contains)));
    }

    /** Returns whether some C++ has the name of an added function. */
    public boolean areNamedIn(String code) {
        return functions.stream()
                .anyMatch(function -> function.isNew()
                        && CppText.hasWord(code, function.identifiers().getFirst()));
    }
}

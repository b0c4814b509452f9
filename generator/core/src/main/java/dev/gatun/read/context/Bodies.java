package dev.gatun.read.context;

import dev.gatun.clang.Cursor;
import dev.gatun.read.types.LayoutAnalysis;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds the body that a call runs. For headers that were translated from C, it is in the syntax tree of the C.
 *
 * @param layoutsInC for the types of that tree, whose names must not get among those of C++
 */
public record Bodies(Function<Cursor, Optional<Cursor>> inC, LayoutAnalysis layouts, LayoutAnalysis layoutsInC) {
    /** A function, and what analyses the types in its body. */
    public record Body(Cursor function, LayoutAnalysis layouts) {}

    public Body of(Cursor function) {
        return inC.apply(function).map(real -> new Body(real, layoutsInC)).orElseGet(() -> new Body(function, layouts));
    }
}

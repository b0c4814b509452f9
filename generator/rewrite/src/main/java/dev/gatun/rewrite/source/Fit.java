package dev.gatun.rewrite.source;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.openrewrite.java.tree.Expression;

/**
 * How an argument can be passed for a parameter of Gatun's.
 *
 * @param code makes the new argument, given what moves an old expression
 */
record Fit(int cost, Function<UnaryOperator<Expression>, Expression> code) {
    /** A fit that costs this much changes the argument, so any overload that takes it unchanged is better. */
    static final int CHANGED = 100;

    static Fit asItIs(int cost, Expression argument) {
        return new Fit(cost, mover -> mover.apply(argument));
    }

    boolean changes() {
        return cost >= CHANGED;
    }
}

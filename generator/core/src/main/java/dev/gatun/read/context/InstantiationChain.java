package dev.gatun.read.context;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The templates whose instances led to a type, in order.
 *
 * <p>A method of {@code Box<T>} may return {@code Box<Box<T>>}, whose own method returns a deeper box, without end. So
 * the reader gives up on a type whose chain is too long, or has one template too often.
 */
public record InstantiationChain(List<String> steps) {
    public static final InstantiationChain START = new InstantiationChain(List.of());

    private static final int MOST_STEPS = 12;
    private static final int MOST_REPEATS = 3;
    private static final int MOST_DEDUCTIONS = 2;
    private static final String DEDUCTION = "a function template";

    InstantiationChain through(String template) {
        return new InstantiationChain(
                Stream.concat(steps.stream(), Stream.of(template)).toList());
    }

    public InstantiationChain throughDeduction() {
        return through(DEDUCTION);
    }

    /** Returns whether to try function templates with the type. Each result may be a new type to try them with. */
    public boolean allowsDeduction() {
        return Collections.frequency(steps, DEDUCTION) < MOST_DEDUCTIONS;
    }

    /** Returns why the chain cannot go on through {@code template}, or nothing if it can. */
    Optional<String> limitBefore(String template) {
        if (Collections.frequency(steps, template) >= MOST_REPEATS) {
            return Optional.of("discovery follows " + template + " through " + MOST_REPEATS + " of its own instances");
        }
        return steps.size() >= MOST_STEPS
                ? Optional.of("discovery follows a chain of " + MOST_STEPS + " template instances")
                : Optional.empty();
    }
}

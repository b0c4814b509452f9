package dev.gatun.read.context;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The templates through whose instances a type was reached, which bounds how far discovery goes. */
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

    public boolean allowsDeduction() {
        return Collections.frequency(steps, DEDUCTION) < MOST_DEDUCTIONS;
    }

    /** Returns the limit that a step through {@code template} would pass. */
    Optional<String> limitBefore(String template) {
        if (Collections.frequency(steps, template) >= MOST_REPEATS) {
            return Optional.of("discovery follows " + template + " through " + MOST_REPEATS + " of its own instances");
        }
        return steps.size() >= MOST_STEPS
                ? Optional.of("discovery follows a chain of " + MOST_STEPS + " template instances")
                : Optional.empty();
    }
}

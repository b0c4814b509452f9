package dev.gatun.read.c;

import java.util.Optional;

/**
 * What is done about a declaration that clang rejected as it was printed.
 *
 * @param error the last such message
 */
record Remedy(Step step, String error) {
    static final Remedy NONE = new Remedy(Step.NONE, "");

    /** Each includes those before it. */
    enum Step {
        NONE,
        /** Its inner types move to file scope, it has no initial value, and it leaves its name to the C library. */
        PLAINER,
        /** A struct keeps only its size and alignment. Anything else is left out. */
        OPAQUE,
        LEFT_OUT
    }

    boolean reaches(Step other) {
        return step.compareTo(other) >= 0;
    }

    Optional<Remedy> next(String error) {
        return switch (step) {
            case NONE -> Optional.of(new Remedy(Step.PLAINER, error));
            case PLAINER -> Optional.of(new Remedy(Step.OPAQUE, error));
            case OPAQUE -> Optional.of(new Remedy(Step.LEFT_OUT, error));
            case LEFT_OUT -> Optional.empty();
        };
    }
}

package dev.gatun.tests.differential;

import org.jspecify.annotations.Nullable;

/**
 * The type of a parameter.
 *
 * @param fallback a default argument, in which {@code #} stands for any small number
 * @param sample what C++ passes to a Java override
 * @param arguments what programs pass for it
 */
record Type(String cpp, @Nullable String fallback, String sample, Choice<Argument.Source> arguments) {
    /** Returns whether it is an object that cannot be null in C++, and has one form in Java that a bare null could mean. */
    boolean takesNullAsDefault() {
        return fallback != null && fallback.endsWith(")");
    }

    boolean isOutput() {
        return cpp.equals("int&") || cpp.equals("double&") || cpp.equals("int*");
    }
}

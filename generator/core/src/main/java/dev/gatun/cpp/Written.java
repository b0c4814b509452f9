package dev.gatun.cpp;

import java.util.Set;

/**
 * What a function's declaration says beyond its types. Only the Java style asks.
 *
 * @param result the type of the result as the header has it
 * @param nullable the indexes of the parameters that the header lets be null
 */
public record Written(String result, Nullness ofResult, Set<Integer> nullable) {
    public static final Written NOTHING = new Written("", Nullness.UNKNOWN, Set.of());

    public enum Nullness {
        UNKNOWN,
        NULLABLE,
        NON_NULL
    }
}

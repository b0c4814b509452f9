package dev.gatun.cpp;

import java.util.List;

/**
 * An enum.
 *
 * @param inScope whether the bound headers declare it
 */
public record Enumeration(
        Named type, boolean scoped, Builtin underlying, List<Enumerator> enumerators, boolean inScope, Origin origin) {
    public record Enumerator(String name, long value, Origin origin) {}
}

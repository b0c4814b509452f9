package dev.gatun.emit;

import java.util.Set;

/**
 * What one printing of a shim leaves out, and how it is laid out. Whatever is left out keeps its slot in the table, with
 * a zero in it, so that the same Java classes work and throw when they reach it.
 *
 * @param stubbed the C++ names of declarations that get no thunk, because only a stub defines them
 * @param omitted the thunks that the table does not point to
 * @param dropped those of them that are not defined either
 * @param together whether it is one unit at any size
 * @param gathered the thunks that reach a variable of which each shard has a copy, and so must run from one unit
 */
public record ShimOptions(
        Set<String> stubbed, Set<String> omitted, Set<String> dropped, boolean together, Set<String> gathered) {
    /** The whole API. */
    public static final ShimOptions WHOLE = new ShimOptions(Set.of(), Set.of(), Set.of(), false, Set.of());
}

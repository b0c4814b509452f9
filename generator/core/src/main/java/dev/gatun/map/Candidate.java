package dev.gatun.map;

import dev.gatun.model.Method;

/**
 * One Java overload of a callable.
 *
 * @param suffix what follows the name that the callable settles on
 * @param check a call that must pick the callable's function for the overload to be true to C++, or nothing
 */
record Candidate(Method method, Callable callable, Rank rank, String suffix, String check) {
    /** From the strongest claim to a signature. Only an exact overload is renamed rather than dropped. */
    enum Rank {
        EXACT,
        OTHER_FORM,
        CONVERTED
    }

    /** What the overloads of one callable at one arity share, and are named by. */
    record Family(Callable callable, int arity) {}

    /** Returns the name that it asks for. */
    String wish() {
        return callable.name + suffix;
    }

    Family family() {
        return new Family(callable, method.parameters().size());
    }

    Candidate withMethod(Method other) {
        return new Candidate(other, callable, rank, suffix, check);
    }
}

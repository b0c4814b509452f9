package dev.gatun.map.overloads;

import dev.gatun.map.callables.Callable;
import dev.gatun.model.Method;
import org.jspecify.annotations.Nullable;

/**
 * One Java overload of a callable.
 *
 * @param suffix what follows the name that the callable settles on
 * @param check for a converted overload, a call that must pick the callable's function for it to be true to C++
 */
public record Candidate(
        Method method,
        Callable callable,
        Rank rank,
        String suffix,
        @Nullable String check) {
    /** From the strongest claim to a signature. Only an exact overload is renamed rather than dropped. */
    public enum Rank {
        EXACT,
        OTHER_FORM,
        CONVERTED
    }

    /** What the overloads of one callable at one arity share, and are named by. */
    record Family(Callable callable, int arity) {}

    /** Returns the name that it asks for. */
    String wish() {
        return method.name() + suffix;
    }

    Family family() {
        return new Family(callable, method.parameters().size());
    }

    Candidate withMethod(Method other) {
        return new Candidate(other, callable, rank, suffix, check);
    }
}

package dev.gatun.map.callables;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import org.jspecify.annotations.Nullable;

/** One rule about functions, such as "a {@code ...} is {@code Object...}". {@code map.Passes} lists them in order. */
public interface Pass {
    /**
     * Changes one callable of a function, if the rule applies to it.
     *
     * @param receiver the type that it is called on, or that a constructor makes. A free function has none
     */
    void apply(Function function, @Nullable CppType receiver, Callable.Builder callable);
}

package dev.gatun.model;

import dev.gatun.cpp.CppType;
import org.jspecify.annotations.Nullable;

/**
 * What the peer needs to override a virtual method, and to call the implementation that it overrides.
 *
 * @param lvalueOnly whether the method is qualified with {@code &}
 * @param implementer the class that has that implementation, or null if there is none that a subclass may call
 */
public record Overriding(
        String cppName,
        CppSignature signature,
        boolean constant,
        boolean lvalueOnly,
        @Nullable CppType implementer) {
    public Overriding {
        implementer = implementer == null ? null : implementer.stored();
    }

    public boolean isAbstract() {
        return implementer == null;
    }

    /** Returns whether it is such as {@code operator bool}, which C++ declares with no result type. */
    public boolean isConversion() {
        return cppName.startsWith("operator ");
    }
}

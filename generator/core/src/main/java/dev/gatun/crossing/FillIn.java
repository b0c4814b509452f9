package dev.gatun.crossing;

import dev.gatun.cpp.CppType;

/**
 * A {@code T**} or {@code T*&} parameter, as a Java object that the call points at something.
 *
 * @param target the {@code T*} that the call sets
 */
public record FillIn(ClassName javaType, CppType target, boolean reference) implements Crossing {
    public FillIn {
        target = target.stored();
    }

    @Override
    public Exposure exposure() {
        return Exposure.COPIED;
    }
}

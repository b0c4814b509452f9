package dev.gatun.crossing;

import dev.gatun.cpp.CppType;

/** An object that a converting constructor makes from the argument. */
public record Converted(Crossing inner, CppType cppClass) implements Wrapper {
    public Converted {
        cppClass = cppClass.stored();
    }
}

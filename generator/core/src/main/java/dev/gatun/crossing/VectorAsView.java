package dev.gatun.crossing;

import dev.gatun.cpp.CppType;

/** A view of the elements of a vector. */
public record VectorAsView(Crossing inner, CppType cppView) implements Wrapper {
    public VectorAsView {
        cppView = cppView.stored();
    }
}

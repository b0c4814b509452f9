package dev.gatun.crossing;

import dev.gatun.cpp.CppType;

/** A number, a {@code bool} or a plain enum, as a Java primitive. */
public record Scalar(Primitive primitive, CppType cppType) implements Crossing {
    public Scalar {
        cppType = cppType.stored();
    }

    @Override
    public JavaType javaType() {
        return primitive;
    }

    @Override
    public boolean isWord() {
        return true;
    }
}

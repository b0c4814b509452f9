package dev.gatun.crossing;

import dev.gatun.cpp.CppType;
import java.util.stream.Stream;

/** A Java array of strings or of handles, for a pointer to the first of them. */
public record CArray(Crossing element, CppType cppElement, CppType cppPointer) implements Crossing {
    public CArray {
        cppElement = cppElement.stored();
        cppPointer = cppPointer.stored();
    }

    @Override
    public JavaType javaType() {
        return new JavaType.ArrayOf(element.javaType());
    }

    @Override
    public Exposure exposure() {
        return element.exposure();
    }

    @Override
    public boolean makesTemporary() {
        return true;
    }

    @Override
    public Stream<Crossing> parts() {
        return Stream.concat(Stream.of(this), element.parts());
    }
}

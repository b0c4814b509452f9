package dev.gatun.crossing;

import dev.gatun.cpp.CppType;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Java array, as a container or a view of a copy; or any C++ range, as a Java array.
 *
 * @param packed the elements, if they are primitives that both sides lay out alike
 * @param cppElement const unless a view may write to the array
 */
public record Elements(Crossing element, @Nullable Pointee packed, CppType cppElement, CppType cppType, boolean view)
        implements Crossing {
    public Elements {
        cppElement = cppElement.stored();
        cppType = cppType.stored();
    }

    public boolean isWritable() {
        return !(cppElement instanceof CppType.Const);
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
        return view || element.makesTemporary();
    }

    @Override
    public Stream<Crossing> parts() {
        return Stream.concat(Stream.of(this), element.parts());
    }
}

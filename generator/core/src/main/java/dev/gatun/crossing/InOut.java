package dev.gatun.crossing;

import dev.gatun.cpp.CppType;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A smart pointer or an optional by non-const pointer or reference: an array of one element that the call may replace.
 *
 * @param out how the new value comes back, or null for the form that takes the value itself, which the call only reads
 */
public record InOut(Crossing in, @Nullable Crossing out, CppType cppType, boolean reference) implements Crossing {
    public InOut {
        cppType = cppType.stored();
    }

    @Override
    public JavaType javaType() {
        return out == null ? in.javaType() : new JavaType.ArrayOf(in.javaType());
    }

    @Override
    public Exposure exposure() {
        return Exposure.COPIED;
    }

    @Override
    public Stream<Crossing> parts() {
        return Stream.concat(Stream.of(this), in.parts());
    }
}

package dev.gatun.crossing;

import dev.gatun.cpp.CppType;
import java.util.List;
import java.util.stream.Stream;

/** {@code std::optional}, or another C++ type that is made like one. */
public record Maybe(Form form, Crossing value, CppType cppType) implements Crossing {
    public enum Form {
        OPTIONAL,
        /** The value's own type, boxed, with null for empty. */
        NULLABLE,
        /** A primitive, which is never empty. */
        UNBOXED
    }

    public Maybe {
        cppType = cppType.stored();
    }

    @Override
    public JavaType javaType() {
        return switch (form) {
            case OPTIONAL ->
                new JavaType.Generic(
                        ClassName.OPTIONAL, List.of(value.javaType().boxed()));
            case NULLABLE -> value.javaType().boxed();
            case UNBOXED -> value.javaType();
        };
    }

    @Override
    public Exposure exposure() {
        return value.exposure();
    }

    @Override
    public boolean makesTemporary() {
        return value.makesTemporary();
    }

    @Override
    public Stream<Crossing> parts() {
        return Stream.concat(Stream.of(this), value.parts());
    }
}

package dev.gatun.crossing;

import java.util.stream.Stream;

/** A crossing that is another one to Java, and only adds a step on the way into C++. */
public sealed interface Wrapper extends Crossing permits ConstReference, Converted, VectorAsView {
    Crossing inner();

    /** Returns a crossing as Java sees it. */
    static Crossing strip(Crossing crossing) {
        return crossing instanceof Wrapper wrapper ? strip(wrapper.inner()) : crossing;
    }

    @Override
    default JavaType javaType() {
        return inner().javaType();
    }

    @Override
    default Exposure exposure() {
        return inner().exposure();
    }

    @Override
    default boolean makesTemporary() {
        return inner().makesTemporary();
    }

    @Override
    default Stream<Crossing> parts() {
        return Stream.concat(Stream.of(this), inner().parts());
    }
}
